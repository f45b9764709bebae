import type { Role, Widget } from '../model/widget.ts';

const LONGEST_NAME = 48;
const NAMELESS: Partial<Record<Role, string>> = {
  popup: 'Context menu',
  'text-area': 'Text',
  'text-field': 'Field',
  'combo-box': 'Choice',
  'inner-window': 'Window',
};

/** A name as one part of an id: on one line, without a `/`, and without what changes by itself. */
export function idPart(name: string): string {
  const tidy = name
    .replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ')
    .replaceAll('/', '-')
    .replace(/\d?\d:\d\d(:\d\d)?|\d{6,}/g, '#')
    .replace(/(?<=\S)\s*(\.{3}|…|:)\s*$/, '')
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

export function joinId(scope: string, part: string | undefined): string {
  if (part === undefined) return scope;
  return scope === '' ? part : `${scope}/${part}`;
}
