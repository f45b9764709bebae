import type { EventDescription, EventId, Gesture } from '../model/event.ts';
import { COLUMN_HEADERS, firstColumns } from '../model/widget.ts';
import type { KeyBinding, Screen, Widget, Window } from '../model/widget.ts';

const MOST_DROP_TARGETS = 8;

/** An event whose widget exists at this moment, if only inside a closed menu. */
export interface LiveEvent {
  id: EventId;
  /** The end of its id that is its own, and stays when the widget moves to another menu or panel. */
  tail: string;
  gesture: Gesture;
  window: Window;
  windowId: string;
  /** Absent for an event of the window itself. */
  widget?: Widget;
  binding?: KeyBinding;
  /** The menus that it is in, outermost first. */
  menus: LiveEvent[];
  /** The tabs whose pages it is on, outermost first. */
  tabs: EventId[];
  /** The context menu that it is in. */
  popup?: Widget;
  /** It can be performed by name, as a recording needs, but is no part of the model. */
  unlisted?: boolean;
}

/** The screen, with every widget and event named. */
export interface View {
  screen: Screen;
  events: Map<EventId, LiveEvent>;
  windowIds: Map<Window, string>;
  widgets: { path: string; widget: Widget; window: Window }[];
  /** The menus and drop-downs that are open, and would swallow a click anywhere else. */
  open: Widget[];
  /** The program has changed its language since it started. */
  isTranslated?: boolean;
}

export function isEnabled({ widget, menus }: LiveEvent): boolean {
  return (widget?.enabled ?? true) && menus.every((menu) => menu.widget?.enabled);
}

/** Whether it is in a menu, and so above all windows. */
export function floats({ menus, popup }: LiveEvent): boolean {
  return menus.length > 0 || popup !== undefined;
}

export function labelOf({ widget, window, tail }: LiveEvent): string {
  if (!widget) return tail === 'close' ? `Close ${window.title}`.trim() : tail;
  return widget.name === '' ? tail : widget.name;
}

function columnsOf({ gesture, widget }: LiveEvent): number[] | undefined {
  if (gesture === 'edit') return widget?.editableColumns;
  return gesture === 'select' && widget?.columnCount ? firstColumns(widget.columnCount) : undefined;
}

/** The paths of the other widgets on which what an event drags may be dropped. */
export function dropTargetsOf(event: LiveEvent, { widgets }: View): string[] | undefined {
  if (event.gesture !== 'drag-item' || event.widget?.name === COLUMN_HEADERS) return undefined;
  return widgets
    .filter(({ widget, window }) => widget.takesDrops && widget !== event.widget && window === event.window)
    .slice(0, MOST_DROP_TARGETS)
    .map(({ path }) => path);
}

/** What knows the files that suit a `choose file` event. */
export interface FileSource {
  choicesFor(event: LiveEvent): string[];
}

export function describe(event: LiveEvent, files: FileSource): EventDescription {
  const { id, gesture, widget, window, binding } = event;
  const { bounds } = widget ?? {};
  return {
    id,
    label: labelOf(event),
    gesture,
    role: widget?.role ?? 'window',
    window: event.windowId,
    bounds: bounds && { ...bounds, x: bounds.x - window.bounds.x, y: bounds.y - window.bounds.y },
    choices: gesture === 'choose-file' ? files.choicesFor(event) : widget?.choices,
    columns: columnsOf(event),
    stroke: binding?.stroke,
    numeric: gesture === 'type' && /^-?\d[\d.,]*$/.test(widget?.value ?? '') ? true : undefined,
    wiring: binding?.wiring ?? (widget ?? window).wiring,
  };
}
