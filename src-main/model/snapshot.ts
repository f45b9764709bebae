import type { EventId, Gesture, WindowDescription } from './event.ts';
import type { Widget } from './widget.ts';

type Content =
  'value' | 'selection' | 'checked' | 'editable' | 'choices' | 'cells' | 'rowCount' | 'columnCount';

export interface ShownWidget extends Pick<Widget, 'role' | 'name' | 'enabled' | Content> {
  path: string;
  /** The id of its window. */
  window: string;
}

export interface ShownEvent {
  id: EventId;
  gesture: Gesture;
  window: string;
  widget: ShownWidget | undefined;
  enabled: boolean;
  /** A modal window keeps input from it. */
  blocked: boolean;
}

/** What the program shows at one moment, as checks read it. Plain data, so that it can be sent. */
export interface Snapshot {
  windows: Pick<WindowDescription, 'id' | 'title' | 'stock'>[];
  widgets: ShownWidget[];
  events: ShownEvent[];
  /** A hash of each canvas that nothing covers, by its path. Only where it was asked for. */
  pixels?: Record<string, string>;
}

export function isPossible(event: ShownEvent | undefined): boolean {
  return event !== undefined && event.enabled && !event.blocked;
}
