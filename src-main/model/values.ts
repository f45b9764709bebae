import { positionOf } from './choice.ts';
import { extensionOf, parseChosenFile } from './chosen-file.ts';
import type { EventDescription } from './event.ts';
import { MAX_CHOICES } from './widget.ts';

/** Files that every test starts with, so that an Open dialog has something to open. */
export const STOCK_FILES = {
  'sample.txt': 'Alpha beta gamma\n\n12, 34.5, -6\nThe last line has no end',
  'empty.txt': '',
};

const NUMBERS = ['7', '0', '-1', '2147483648', '1.5'];
const AWKWARD_TEXT = ['Größe 日本語', ' ', '(a[*\\', `<b>"it's" & %s`, 'long '.repeat(24)];
/** Many fields read their text only at Enter or on losing the focus. Eight digits fill most masks and dates. */
const COMMITTED_TEXT = ['alpha\n', '-1\t', '\n', '12122012\n', '2024-02-29\t'];
const FIELD_TEXT = ['alpha', ...NUMBERS, '', ...AWKWARD_TEXT, ...COMMITTED_TEXT];
const NESTED_TEXT = 'if (a[0]) {\n\tb = 1;  \n\n    Cc_d e\n}\n';
const AREA_TEXT = ['alpha beta', 'one\ntwo\n', NESTED_TEXT, '42', ...AWKWARD_TEXT];
const NUMBER_TEXT = [...NUMBERS, '', 'alpha', '99999', ...COMMITTED_TEXT];
/** The last is for a cell with a drop-down. */
const CELL_CONTENTS = ['alpha', '-1', '', '#last'];
/** A short text lies in the top left corner of its area. */
const POINTS = ['50,50', '30,30', '70,60', '1,1', '99,99', '4,3', '2,6'];
const DRAGS = [
  '30,30 70,60',
  '70,70 20,25',
  '1,1 99,99',
  '50,50 50,50',
  '50,50 80,20 20,80',
  '10,50 90,50',
  '2,1 4,6',
];
const KEYS = [
  'backspace',
  'enter',
  'delete',
  'home',
  'end',
  'left',
  'right',
  'up',
  'down',
  'space',
  'escape',
  'shift+left',
  'shift+up',
  'control+home',
  'control+end',
  'shift+end',
  'shift+down',
  'pagedown',
];
/** A longer list holds data, of which the ends and the middle stand for the rest. */
const MOST_PAGES = 24;
const FIRST_ROWS = ['#1', '#2', '#3'];

type Valued = Pick<
  EventDescription,
  'gesture' | 'role' | 'choices' | 'columns' | 'targets' | 'stroke' | 'numeric'
>;

function textValues({ role, numeric }: Valued): string[] {
  if (role === 'spinner' || numeric) return NUMBER_TEXT;
  return role === 'text-area' || role === 'canvas' ? AREA_TEXT : FIELD_TEXT;
}

function optionValues({ choices = [] }: Valued): string[] {
  const names = choices.length === 0 ? FIRST_ROWS : [...new Set(choices)];
  // The first choice is usually selected already, so it makes a poor ordinary value.
  return [...names.slice(1), ...names.slice(0, 1), ...(choices.length < MAX_CHOICES ? [] : ['#last'])];
}

function rowValues({ role, choices = [] }: Valued): string[] {
  // A tree's rows may be pages with fixed names or data with changing ones.
  if (role === 'tree') return ['#1', '#2', ...[...new Set(choices)].slice(2), '#3', '#last'];
  // What a list or table holds is the program's data and comes and goes, so it is chosen by position.
  if (choices.length > MOST_PAGES) return [...FIRST_ROWS, '#last', '#middle'];
  return [...FIRST_ROWS, ...choices.map((_, index) => positionOf(index)).slice(FIRST_ROWS.length), '#last'];
}

/** A gap, a range, and each column's cell with its right end, where a second button would be. */
function selections({ columns = [] }: Valued): string[] {
  const cells = columns.flatMap((column) => [`#1:${column}`, `#1:${column} right`]);
  return ['#1+#last', '#1..#last', ...(columns.length > 1 ? cells : [])];
}

function dropValues({ choices, targets = [] }: Valued): string[] {
  if (!choices) return targets.map((target) => `to ${target}`);
  return ['#1 to #2', ...targets.map((target) => `#1 to ${target}`), '#2 to #1', '#1 to #last'];
}

/** A new file is named for the format that suits the dialog best, and the folder is for a dialog that wants one. */
function fileValues({ choices = Object.keys(STOCK_FILES) }: Valued): string[] {
  const format = extensionOf(parseChosenFile(choices[0] ?? '').name) || 'txt';
  return [...choices, `new file.${format}`, 'Größe', '.'];
}

/** The values worth trying with an event: the ordinary one first, then boundaries. Empty if it takes none. */
export function valuesFor(event: Valued): string[] {
  switch (event.gesture) {
    case 'type':
      return textValues(event);
    case 'select':
      return event.role === 'combo-box' ? optionValues(event) : [...rowValues(event), ...selections(event)];
    case 'open':
      return rowValues(event);
    case 'expand':
      return ['#last', ...rowValues(event).filter((value) => value !== '#last')];
    case 'edit':
      return CELL_CONTENTS.flatMap((content) =>
        (event.columns ?? [1]).map((column) => `#1:${column}=${content}`),
      );
    case 'drag-item':
      return dropValues(event);
    case 'scroll':
      return ['down', 'up', 'control+up', 'control+down'];
    case 'resize':
      return ['small and back', 'maximised', 'narrow', 'short'];
    case 'choose-file':
      return fileValues(event);
    case 'click':
    case 'double-click':
      return event.role === 'canvas' || event.role === 'text-area' ? POINTS : [];
    case 'drag':
      return DRAGS;
    case 'slide':
      return event.role === 'spinner' ? ['up', 'down'] : ['up', 'minimum', 'maximum', 'down'];
    case 'key':
      return event.stroke === undefined ? KEYS : [];
    case 'hover':
    case 'context-menu':
    case 'close':
    case 'restart':
      return [];
  }
}
