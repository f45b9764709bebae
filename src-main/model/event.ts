import type { Rect } from './geometry.ts';
import type { Role, Wiring } from './widget.ts';

/** Readable and stable, such as `Edit/Paste` or `Find/Match case`. */
export type EventId = string;

/** What the tester's hands do. The comments give the form of the step's value, where it has one. */
export type Gesture =
  | 'click' // on a canvas: `x,y` in percent of the widget
  | 'double-click' // as click
  | 'context-menu'
  | 'drag' // `x,y x,y …` in percent of the widget
  | 'type' // the text
  | 'choose-file' // a file's name
  | 'select' // a choice's name, or `#2` for the second
  | 'open' // as select
  | 'slide' // `minimum`, `maximum`, `up` or `down`
  | 'key' // a stroke, unless the event has its own
  | 'close';

/** The array paper's classes. Only `system` and `terminal` events are in the interaction graph. */
export type EventKind = 'menu' | 'opens-modal' | 'opens-modeless' | 'terminal' | 'system';

/** One thing to do. It names an event and a value, never a place on the screen. */
export interface Step {
  event: EventId;
  value?: string;
}

/** What can be said of an event by looking at its widget. */
export interface EventDescription {
  id: EventId;
  /** The widget's own words, such as `Paste`. */
  label: string;
  gesture: Gesture;
  role: Role | 'window';
  /** The id of its window. */
  window: string;
  /** Its place in the window's screenshot. */
  bounds?: Rect;
  choices?: string[];
  stroke?: string;
  /** Its field held a number when it was first seen. */
  numeric?: boolean;
  wiring?: Wiring;
}

export interface GuiEvent extends EventDescription {
  kind: EventKind;
  /** The steps that bring its widget on screen, from the start. */
  reach: Step[];
  /** Whether it has ever been performed. */
  performed: boolean;
  /** It is known from an earlier build, and has not yet been on screen in this one. */
  inherited?: true;
  /** Whether it was enabled when it first came on screen. */
  startsEnabled: boolean;
  /** Whether it has ended the program cleanly. */
  quits: boolean;
  /** Events that it has been seen to bring on screen. */
  reveals: EventId[];
  /** Events that it has been seen to enable, or whose widget it has changed. */
  enables: EventId[];
  changes: EventId[];
}

export interface WindowDescription {
  /** `MAIN_WINDOW`, or the title that it first had. */
  id: string;
  title: string;
  modal: boolean;
  width: number;
  height: number;
}

export const MAIN_WINDOW = 'main';

/** What is known of a program's GUI. Plain data, so that it can be stored and sent. */
export interface Model {
  windows: WindowDescription[];
  events: GuiEvent[];
  /** False when exploring ran out of time. */
  complete: boolean;
}

export function isInteraction(event: Pick<GuiEvent, 'kind'>): boolean {
  return event.kind === 'system' || event.kind === 'terminal';
}
