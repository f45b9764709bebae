import type { EventId } from './event.ts';

export interface SourcePlace {
  /** Relative to the source folder, with `/`. */
  file: string;
  line: number;
}

export interface SourceSpan extends SourcePlace {
  endLine: number;
}

/** Why one event can change the path that another's handler takes. */
export interface ContextLink extends SourcePlace {
  event: EventId;
  /** A condition reads a `widget`, or a `field` that the other handler writes. */
  through: 'widget' | 'field';
  field: string;
}

export interface EventHandler {
  events: EventId[];
  /** Absent when sharing was seen at run time, without source. */
  source?: SourceSpan;
  context: ContextLink[];
}

/** Mined source joined to the explored model. Events of one handler do the same thing. */
export interface HandlerMap {
  handlers: EventHandler[];
  /** Short string and number literals that the program compares input with, as text to type. */
  constants: string[];
  /** Events with a listener of the program's own that mining did not find. */
  unjoinedEvents: EventId[];
  /** Mined handlers that no explored event leads to. */
  unjoinedHandlers: (SourcePlace & { name: string })[];
}

export const NO_HANDLERS: HandlerMap = {
  handlers: [],
  constants: [],
  unjoinedEvents: [],
  unjoinedHandlers: [],
};
