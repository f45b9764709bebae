import { crc32 } from 'node:zlib';
import type { Desktop } from '../desktop/desktop.ts';
import { intersection } from '../model/geometry.ts';
import type { GuiState } from '../model/test.ts';
import type { Widget, Window } from '../model/widget.ts';
import type { View } from './view.ts';

function propertiesOf({
  role,
  name,
  enabled,
  checked,
  value,
  selection,
  style,
  choices,
}: Widget): GuiState[string] {
  const all = {
    name: role === 'label' ? undefined : name,
    enabled,
    checked,
    value,
    selection,
    style,
    choices,
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([key, held]) => (held === undefined ? [] : [[key, String(held)]])),
  );
}

/** Nothing if something lies over the canvas, since then the pixels are not its own. */
function pixelsOf(widget: Widget, window: Window, view: View, desktop: Desktop): string | undefined {
  const area = widget.bounds && intersection(widget.bounds, window.bounds);
  if (!area || view.open.length > 0 || widget.children.length > 0) return undefined;
  const above = view.screen.windows.slice(view.screen.windows.indexOf(window) + 1);
  if (above.some(({ bounds }) => intersection(bounds, area))) return undefined;
  return crc32(desktop.capture(area).data).toString(16);
}

/** What the state oracle compares. */
export function guiState(view: View, desktop: Desktop): GuiState {
  const state: GuiState = {};
  for (const [{ title }, id] of view.windowIds) state[`${id} window`] = { title };
  for (const { path, widget, window } of view.widgets) {
    const pixels = widget.role === 'canvas' ? pixelsOf(widget, window, view, desktop) : undefined;
    state[path] = { ...propertiesOf(widget), ...(pixels !== undefined && { pixels }) };
  }
  return state;
}
