import type { z } from 'zod';
import type * as schema from './event-schema.ts';

/** Readable and stable, such as `Edit/Paste` or `Find/Match case`. */
export type EventId = string;

/** What the tester's hands do. */
export type Gesture = z.infer<typeof schema.gesture>;

/** The array paper's classes. Only `system` and `terminal` events are in the interaction graph. */
export type EventKind = 'menu' | 'opens-modal' | 'opens-modeless' | 'terminal' | 'system';

/** One thing to do. It names an event and a value, never a place on the screen. */
export type Step = z.infer<typeof schema.step>;

/** What can be said of an event by looking at its widget. */
export type EventDescription = z.infer<typeof schema.eventDescription>;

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
  /** For `choose file`: ways in which it has opened a document, each the step that brought up its dialog, and its own. */
  openings?: [Step, Step][];
}

export type WindowDescription = z.infer<typeof schema.windowDescription>;

export const MAIN_WINDOW = 'main';
/** The event that quits the program and starts it again, with what it has saved. */
export const RESTART: EventId = 'restart';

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
