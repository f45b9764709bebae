import { descendants } from '../model/widget.ts';
import type { Role, Widget, Window } from '../model/widget.ts';

const LONGEST_NAME = 48;
const STOCK_TITLE = /^(Dialog|Input|Message|Select an Option|Confirm(ation)?|Question|Warning)$/;
const NAMELESS: Partial<Record<Role, string>> = {
  popup: 'Context menu',
  'text-area': 'Text',
  'text-field': 'Field',
  'combo-box': 'Choice',
  'inner-window': 'Window',
};

/** A name as one part of an id: on one line, without a `/`, and without what changes by itself. */
function idPart(name: string): string {
  const tidy = name
    // U+FFFC stands for a picture within rich text.
    .replace(/[\p{Cc}\p{Cf}\s\uFFFC]+/gu, ' ')
    .replace(/^\s*\/\s*$/, 'Slash')
    .replaceAll('/', '-')
    .replace(/\d?\d:\d\d(:\d\d)?|\d{6,}/g, '#')
    .replace(/(?<=\S)\s*(\.{3}|…|:)\s*$/, '')
    // A count or a range, as in "Inbox (3)" or "Go to line (1 - 40)".
    .replace(/(?<=\p{L}) ?\(\d+( ?[-–] ?\d+)?\)$/u, '')
    .trim();
  return tidy.slice(0, LONGEST_NAME).toWellFormed().trim();
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function widgetName({ name, role }: Widget): string {
  if (role === 'file-name') return 'File name';
  return capitalised(idPart(name)) || (NAMELESS[role] ?? capitalised(role.replace('-', ' ')));
}

/** Stock question boxes share a few titles, so those are told apart by how their question begins. */
export function windowName(window: Window): string {
  const title = idPart(window.title) || (window.kind === 'dialog' ? 'Dialog' : 'Window');
  if (!STOCK_TITLE.test(title)) return title;
  const widgets = descendants(window);
  const answers = widgets.filter(({ role }) => role !== 'label' && role !== 'group');
  const question = widgets.find(({ role, value }) => role === 'label' && value)?.value ?? '';
  const opening = /^\p{L}+( \p{L}+(?= |$|[?:])){0,3}/u.exec(question)?.[0];
  return answers.length > 1 && opening !== undefined ? `${title} (${opening})` : title;
}

export function joinId(scope: string, part: string | undefined): string {
  if (part === undefined) return scope;
  return scope === '' ? part : `${scope}/${part}`;
}
