import type { ShownWidget, Snapshot } from '../model/snapshot.ts';
import type { Widget } from '../model/widget.ts';
import { isEnabled, type View } from './view.ts';

const snapshots = new WeakMap<View, Snapshot>();

function take({ windowIds, widgets, events }: View): Snapshot {
  const shown = new Map<Widget, ShownWidget>();
  for (const { path, widget, window } of widgets) {
    const {
      role,
      name,
      enabled,
      value,
      selection,
      checked,
      editable,
      choices,
      cells,
      rowCount,
      columnCount,
    } = widget;
    const content = { value, selection, checked, editable, choices, cells, rowCount, columnCount };
    shown.set(widget, { path, window: windowIds.get(window) ?? '', role, name, enabled, ...content });
  }
  return {
    windows: [...windowIds].map(([{ title, stock }, id]) => ({ id, title, stock })),
    widgets: [...shown.values()],
    events: [...events.values()].map((event) => ({
      id: event.id,
      gesture: event.gesture,
      window: event.windowId,
      widget: event.widget && shown.get(event.widget),
      enabled: isEnabled(event),
      blocked: event.window.blocked,
    })),
  };
}

/** The same object for as long as the screen stays the same. */
export function snapshotOf(view: View): Snapshot {
  const snapshot = snapshots.get(view) ?? take(view);
  snapshots.set(view, snapshot);
  return snapshot;
}
