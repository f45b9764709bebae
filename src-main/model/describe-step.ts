import type { EventId, Gesture, Step } from './event.ts';

/** `control+shift+d` as people write it: `Ctrl+Shift+D`. */
export function describeStroke(stroke: string): string {
  return stroke.replace('control', 'ctrl').replace(/(?<=^|\+)[a-z]/g, (initial) => initial.toUpperCase());
}

function describePoint(point: string): string {
  return `(${point.replace(',', '%, ')}%)`;
}

function describeChoice(choice: string): string {
  return /^#\d+$/.test(choice) ? `item ${choice.slice(1)}` : JSON.stringify(choice);
}

const GESTURE_WORDS: Partial<Record<string, Gesture>> = {
  'double-click': 'double-click',
  'context menu': 'context-menu',
  drag: 'drag',
  type: 'type',
  'choose file': 'choose-file',
  select: 'select',
  open: 'open',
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
      return text === '' ? `Clear ${widget}` : `Type ${JSON.stringify(text)} into ${widget}`;
    case 'choose-file':
      return `Choose the file ${JSON.stringify(text)} in ${widget}`;
    case 'select':
      return `Select ${describeChoice(text)} in ${widget}`;
    case 'open':
      return `Double-click ${describeChoice(text)} in ${widget}`;
    case 'slide':
      return `Move ${widget} ${text === 'up' || text === 'down' ? text : `to its ${text}`}`;
    case 'key': {
      const stroke = value === undefined ? parts.at(-1)?.replace(/^press /, '') : describeStroke(value);
      return `Press ${stroke ?? ''}${widget ? ` in ${widget}` : ''}`;
    }
    case 'close':
      return `Close ${widget || 'the main window'}`;
  }
}
