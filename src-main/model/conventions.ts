import { MAIN_WINDOW, type EventDescription, type EventId, type GuiEvent } from './event.ts';

/** Commands that most programs have, by their usual labels. They are hints: tests must work without them. */
const LABELS = {
  quit: /^(quit|exit)$/i,
  decline: /^(cancel|no|close|dismiss)$/i,
  submit: /^(=|ok|apply|enter|result|equals?|calculate|evaluate|run|go|find|search)$/i,
  clear: /^(ac|ce|clear( all)?|reset)$/i,
  open: /^(open|load)\b(?! recent)/i,
  undo: /^undo\b(?! all| history)/i,
  redo: /^redo\b(?! all)/i,
  'select-all': /^select all$/i,
  /** GTK puts it in every text field. */
  stock: /^insert emoji$/i,
};

export type Convention = keyof typeof LABELS;

const CONVENTIONS = Object.keys(LABELS) as Convention[];
const STROKES: Partial<Record<string, Convention>> = {
  'control+q': 'quit',
  'control+z': 'undo',
  'control+y': 'redo',
  'control+a': 'select-all',
};

/** In pixels. Scroll bars, gutters and one-line fields are thinner. */
const SMALLEST_WORK_AREA = 60;

/** Its widget is a text area or canvas that is large enough to hold a document. */
export function isInWorkArea({ role, bounds }: EventDescription): boolean {
  const isLarge = !bounds || Math.min(bounds.width, bounds.height) >= SMALLEST_WORK_AREA;
  return (role === 'text-area' || role === 'canvas') && isLarge;
}

/** What an event probably does, before it has been tried. A `stock` event runs only the toolkit's code. */
export function conventionOf(event: EventDescription): Convention | undefined {
  const { label, gesture, role, window, stroke = '' } = event;
  if (role === 'text-area' && !isInWorkArea(event) && gesture !== 'type' && stroke !== 'enter')
    return 'stock';
  if (gesture === 'close') return role === 'window' && window === MAIN_WINDOW ? 'quit' : 'decline';
  if (gesture === 'key') return STROKES[stroke];
  return gesture === 'click' ? CONVENTIONS.find((name) => LABELS[name].test(label)) : undefined;
}

/** It is in a window that greets the user, and is gone for good once that is closed. */
export function isInGreeting({ window, reach }: GuiEvent): boolean {
  return window !== MAIN_WINDOW && reach.length === 0;
}

/** Its way leads through a Quit that has been seen to end the program, as the way to "Save changes?" may. */
export function isBehindQuit(
  { reach }: Pick<GuiEvent, 'reach'>,
  eventOf: (id: EventId) => GuiEvent | undefined,
): boolean {
  return reach.some((step) => {
    const event = eventOf(step.event);
    return event?.quits && conventionOf(event) === 'quit';
  });
}
