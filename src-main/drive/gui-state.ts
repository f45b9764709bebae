import { crc32 } from 'node:zlib';
import type { Desktop } from '../desktop/desktop.ts';
import { intersection } from '../model/geometry.ts';
import type { GuiState } from '../model/test.ts';
import type { Widget, Window } from '../model/widget.ts';
import type { View } from './view.ts';

const COMPARED = ['name', 'enabled', 'checked', 'value', 'selection', 'style', 'choices'] as const;

function propertiesOf(widget: Widget): GuiState[string] {
  // A label's words are its value; its name is only the programmer's.
  const held = COMPARED.filter(
    (key) => widget[key] !== undefined && (key !== 'name' || widget.role !== 'label'),
  );
  return Object.fromEntries(held.map((key) => [key, String(widget[key])]));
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
    if (widget.role === 'divider') continue;
    const pixels = widget.role === 'canvas' ? pixelsOf(widget, window, view, desktop) : undefined;
    state[path] = { ...propertiesOf(widget), ...(pixels !== undefined && { pixels }) };
  }
  return state;
}

/** A hash of each canvas that nothing covers, by its path. */
export function canvasPixels(view: View, desktop: Desktop): Record<string, string> {
  const hashes = view.widgets.flatMap(({ path, widget, window }) => {
    const pixels = widget.role === 'canvas' ? pixelsOf(widget, window, view, desktop) : undefined;
    return pixels === undefined ? [] : [[path, pixels] as const];
  });
  return Object.fromEntries(hashes);
}
