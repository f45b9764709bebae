import { JOINERS, parseDrop, parseEdit, POSITION } from './choice.ts';
import { parseChosenFile } from './chosen-file.ts';
import type { EventId, Gesture, Step } from './event.ts';

/** `control+shift+d` as people write it: `Ctrl+Shift+D`. */
export function describeStroke(stroke: string): string {
  return stroke.replace('control', 'ctrl').replace(/(?<=^|\+)[a-z]/g, (initial) => initial.toUpperCase());
}

function describePoint(point: string): string {
  return `(${point.replace(',', '%, ')}%)`;
}

function describePosition(position: string): string | undefined {
  const { row, column, side } = POSITION.exec(position)?.groups ?? {};
  if (row === undefined) return undefined;
  const noun = column === undefined ? 'item' : 'row';
  const item = /\d/.test(row) ? `${noun} ${row}` : `the ${row} ${noun}`;
  return `${side ? `the ${side} end of ` : ''}${item}${column ? `, column ${column}` : ''}`;
}

function describeChoice(choice: string): string {
  const joiners: Partial<Record<string, string>> = { '+': 'and, with Ctrl,', '..': 'to' };
  const words = choice.split(JOINERS).map((word) => joiners[word] ?? describePosition(word));
  return words.includes(undefined) ? JSON.stringify(choice) : words.join(' ');
}

function describeTyping(text: string, widget: string): string {
  const [, typed = '', ending] = /^(.*?)([\n\t])?$/.exec(text) ?? [];
  if (ending) return `${describeTyping(typed, widget)}, then press ${ending === '\n' ? 'Enter' : 'Tab'}`;
  return text === '' ? `Clear ${widget}` : `Type ${JSON.stringify(text)} into ${widget}`;
}

function describeDrop(value: string, widget: string): string {
  const { source, target } = parseDrop(value);
  const item = source === undefined ? widget : `${describeChoice(source)} of ${widget}`;
  return `Drag ${item} to ${describePosition(target) ?? target.replaceAll('/', ' › ')}`;
}

function describeResizing(size: string, window: string): string {
  if (size === 'maximised') return `Maximise ${window}`;
  return `Make ${window} ${size === 'small and back' ? 'small, and then as large as before' : size}`;
}

const GESTURE_WORDS: Partial<Record<string, Gesture>> = {
  'double-click': 'double-click',
  'context menu': 'context-menu',
  drag: 'drag',
  type: 'type',
  'choose file': 'choose-file',
  restart: 'restart',
  select: 'select',
  open: 'open',
  expand: 'expand',
  edit: 'edit',
  'drag item': 'drag-item',
  scroll: 'scroll',
  hover: 'hover',
  resize: 'resize',
  slide: 'slide',
  key: 'key',
  keyboard: 'key',
  close: 'close',
};

/** The gesture that the last word of an id names, for a step that has not been performed. */
export function gestureOf(event: EventId): Gesture {
  const word = event.slice(event.lastIndexOf('/') + 1);
  if (word.startsWith('press ')) return 'key';
  return (Object.hasOwn(GESTURE_WORDS, word) ? GESTURE_WORDS[word] : undefined) ?? 'click';
}

/** A step as an instruction that a person can follow, such as `Type "7" into Resize › Width`. */
export function describeStep(step: Step & { label?: string; gesture?: Gesture; variable?: string }): string {
  const { event, value, gesture = gestureOf(event) } = step;
  const parts = event.split('/');
  // Only a plain click has no word of its own at the end of its id.
  const widget = (gesture === 'click' && value === undefined ? parts : parts.slice(0, -1)).join(' › ');
  const place = value === undefined ? '' : ` at ${describePoint(value)}`;
  const text = value ?? '';
  switch (gesture) {
    case 'click':
      return `Click ${widget}${place}`;
    case 'double-click':
      return `Double-click ${widget}${place}`;
    case 'context-menu':
      return `Right-click ${widget}`;
    case 'drag':
      return `Drag in ${widget} from ${text.split(' ').map(describePoint).join(' to ')}`;
    case 'type':
      if (step.variable !== undefined) return `Type the secret ${step.variable} into ${widget}`;
      return describeTyping(text, widget);
    case 'choose-file': {
      const { name, packed } = parseChosenFile(text);
      const origin = packed === undefined ? '' : ', which the program saved in an earlier test,';
      return `Choose the file ${JSON.stringify(name)}${origin} in ${widget}`;
    }
    case 'restart':
      return 'Close the program, and start it again';
    case 'select':
      return `Select ${describeChoice(text)} in ${widget}`;
    case 'open':
      return `Double-click ${describeChoice(text)} in ${widget}`;
    case 'expand':
      return `Expand ${describeChoice(text)} in ${widget}, then each last child, and select the deepest`;
    case 'edit': {
      const { cell, content } = parseEdit(text);
      return `Edit ${describeChoice(cell)} of ${widget}, enter ${describeChoice(content)} and press Enter`;
    }
    case 'drag-item':
      return describeDrop(text, widget);
    case 'scroll': {
      const [way = '', held] = text
        .replace(/ (\d+)$/, ' by $1')
        .split('+')
        .reverse();
      return `Turn the wheel ${way} over ${widget}${held ? `, holding ${describeStroke(held)}` : ''}`;
    }
    case 'hover':
      return `Point at ${widget}${place}`;
    case 'resize':
      return describeResizing(text, widget || 'the main window');
    case 'slide':
      return `Move ${widget} ${text === 'up' || text === 'down' ? text : `to its ${text}`}`;
    case 'key': {
      const stroke =
        value === undefined
          ? parts.at(-1)?.replace(/^press /, '')
          : value.split(' ').map(describeStroke).join(', ');
      return `Press ${stroke ?? ''}${widget ? ` in ${widget}` : ''}`;
    }
    case 'close':
      return `Close ${widget || 'the main window'}`;
  }
}
