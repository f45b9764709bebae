import type { EventDescription } from './event.ts';

/** Files that every test starts with, so that an Open dialog has something to open. */
export const STOCK_FILES = {
  'sample.txt': 'Alpha beta gamma\n\n12, 34.5, -6\nThe last line has no end',
  'empty.txt': '',
};

const NUMBERS = ['7', '0', '-1', '2147483648', '1.5'];
const AWKWARD_TEXT = ['Größe 日本語', ' ', '(a[*\\', `<b>"it's" & %s`, 'long '.repeat(24)];
const FIELD_TEXT = ['alpha', ...NUMBERS, '', ...AWKWARD_TEXT];
const NESTED_TEXT = 'if (a[0]) {\n\tb = 1;  \n\n    Cc_d e\n}\n';
const AREA_TEXT = ['alpha beta', 'one\ntwo\n', NESTED_TEXT, '42', ...AWKWARD_TEXT];
const NUMBER_TEXT = [...NUMBERS, '', 'alpha', '99999'];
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
];

type Valued = Pick<EventDescription, 'gesture' | 'role' | 'choices' | 'stroke' | 'numeric'>;

function textValues({ role, numeric }: Valued): string[] {
  if (role === 'spinner' || numeric) return NUMBER_TEXT;
  return role === 'text-area' || role === 'canvas' ? AREA_TEXT : FIELD_TEXT;
}

function choiceValues({ role, choices = [] }: Valued): string[] {
  // What a list or table holds is the program's data and comes and goes, so it is chosen by position.
  const byPosition = role === 'list' || role === 'table' || choices.length === 0;
  const names = byPosition
    ? Array.from({ length: Math.max(choices.length, 3) }, (_, index) => `#${String(index + 1)}`)
    : [...new Set(choices)];
  // A tree's rows may be pages with fixed names or data with changing ones.
  if (role === 'tree' && !byPosition) return ['#1', '#2', ...names.slice(2), '#3'];
  // The first choice is usually selected already, so it makes a poor ordinary value.
  return role === 'combo-box' ? [...names.slice(1), ...names.slice(0, 1)] : names;
}

/** The values worth trying with an event: the ordinary one first, then boundaries. Empty if it takes none. */
export function valuesFor(event: Valued): string[] {
  switch (event.gesture) {
    case 'type':
      return textValues(event);
    case 'select':
    case 'open':
      return choiceValues(event);
    case 'choose-file':
      return [...(event.choices ?? Object.keys(STOCK_FILES)), 'new file.txt', 'Größe'];
    case 'click':
    case 'double-click':
      return event.role === 'canvas' || event.role === 'text-area' ? POINTS : [];
    case 'drag':
      return DRAGS;
    case 'slide':
      return event.role === 'spinner' ? ['up', 'down'] : ['up', 'minimum', 'maximum', 'down'];
    case 'key':
      return event.stroke === undefined ? KEYS : [];
    case 'context-menu':
    case 'close':
      return [];
  }
}
