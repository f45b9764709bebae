import type { SourcePlace, SourceSpan } from '../model/handler.ts';
import type { ListenerCode, Routine } from './listeners/listener-code.ts';
import type { MinedWidget } from './wiring/mined-widget.ts';

/** The code that handles one or more events, all of which do the same thing. */
export interface MinedHandler extends SourceSpan {
  /** Each by its label, or else its action command or the variable that holds its widget. */
  events: string[];
  /** The events that can change the path that it takes. */
  context: string[];
  /** False for code that is a library's or was not traced. The place is then where the listener is added. */
  own: boolean;
  /** Its accelerators and key bindings, such as `control+s`. */
  keys: string[];
  /** Where a condition reads what each of those events changes. */
  evidence: (SourcePlace & { event: string; through: 'widget' | 'field'; field: string })[];
}

export interface MinedCounts {
  widgets: number;
  handlers: number;
  /** Handlers that more than one event leads to. */
  shared: number;
  contextSensitive: number;
  dead: number;
}

/** What `rummage mine --json` prints. */
export interface MinedReport {
  handlers: MinedHandler[];
  counts: MinedCounts;
  /** Buttons and menu items that no code reacts to. */
  dead: (SourcePlace & { name: string })[];
  files: number;
  /** Lines that hold code. */
  lines: number;
  /** Files with syntax errors, each at its first. What could be read of them was mined. */
  unparsed: SourcePlace[];
}

/** Plain data, so that it can be stored and sent. */
export interface MinedSource {
  report: MinedReport;
  /** For each file, its path in the source folder, by the name that coverage gives it. */
  paths: Record<string, string>;
  listeners: ListenerCode[];
  routines: Routine[];
  widgets: MinedWidget[];
}
