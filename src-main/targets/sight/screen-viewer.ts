import { isDeepStrictEqual } from 'node:util';
import type { Desktop } from '../../desktop/desktop.ts';
import type { Layout, ManagedWindow } from '../../desktop/window-stack.ts';
import { contains, intersection, pointIn } from '../../model/geometry.ts';
import type { Rect } from '../../model/geometry.ts';
import type { Screen, Widget, Window } from '../../model/widget.ts';
import { popupControls, windowControls } from './controls.ts';
import { grown } from './shapes.ts';
import { Surface } from './surface.ts';
import type { TextReader } from './text-reader.ts';

/** How far a menu may open from the title or item that it hangs from. */
const MENU_REACH = 14;
const POPUP_HANDLE = 0;

/** Builds the screen from where the display says that windows are, and from what they look like. */
export class ScreenViewer {
  readonly #desktop: Desktop;
  readonly #reader: TextReader;
  #surfaces = new Map<string, Surface>();
  screen: Screen = { windows: [] };

  constructor(desktop: Desktop, reader: TextReader) {
    this.#desktop = desktop;
    this.#reader = reader;
  }

  async look({ windows: managed, popups }: Layout): Promise<void> {
    const surfaces = new Map<string, Surface>();
    const see = async (key: string, area: Rect, covers: Rect[], find: typeof popupControls) => {
      const surface = this.#surfaces.get(key) ?? new Surface(find, this.#reader);
      surfaces.set(key, surface);
      const visible = intersection(area, this.#desktop.bounds);
      if (!visible) return [];
      // What lies under another window is taken to be as it last was.
      if (!covers.some((cover) => intersection(cover, area)))
        await surface.look(this.#desktop.capture(visible));
      return surface.widgetsAt(visible);
    };
    const [windows, menus] = await Promise.all([
      Promise.all(
        managed.map(async (window, index) => {
          const covers = [...managed.slice(index + 1).map(({ frame }) => frame), ...popups];
          const children = await see(String(window.id), window.content, covers, (faces) =>
            windowControls(faces, window.kind === 'frame'),
          );
          return windowFrom(window, window.kind === 'bare' ? [] : children, managed);
        }),
      ),
      Promise.all(
        popups.map(async (area, index) => ({
          area,
          items: await see(JSON.stringify(area), area, popups.slice(index + 1), popupControls),
        })),
      ),
    ]);
    const owner = windows.find(({ active }) => active) ?? windows.at(-1);
    if (owner) hangMenus(owner, menus);
    this.#surfaces = surfaces;
    if (!isDeepStrictEqual(windows, this.screen.windows)) this.screen = { windows };
  }
}

/** Each pop-up belongs to the menu title that it touches. Any other is a context menu or a drop-down list. */
function hangMenus(window: Window, popups: { area: Rect; items: Widget[] }[]): void {
  let [candidates, isInMenu] = [window.children, false];
  for (const { area, items } of popups) {
    const distanceTo = ({ bounds = area }: Widget) =>
      isInMenu ? Math.abs(bounds.y - area.y) : Math.abs(bounds.x - area.x);
    const [title] = candidates
      .filter(
        ({ role, bounds }) => role === 'menu' && bounds && intersection(grown(area, MENU_REACH), bounds),
      )
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    // One line alone is a tool tip, or a copy of the title that FLTK lays over it.
    if (items.length < 2 && (!title?.bounds || contains(area, pointIn(title.bounds)))) continue;
    if (title) Object.assign(title, { checked: true, children: items });
    else {
      const popup = { handle: POPUP_HANDLE, name: '', type: 'seen', enabled: true, bounds: area };
      window.children.push({ ...popup, role: 'popup', children: items });
    }
    [candidates, isInMenu] = [items, true];
  }
}

/** Few of these toolkits tell the display that a dialog is modal, so every dialog is taken to be. */
function windowFrom(window: ManagedWindow, children: Widget[], stack: ManagedWindow[]): Window {
  const { id, kind, title, frame, active } = window;
  const dialog = stack.findLast((other) => other.kind === 'dialog');
  const blocked = dialog !== undefined && dialog !== window;
  return {
    handle: -id,
    kind,
    title,
    type: '',
    bounds: frame,
    modal: kind === 'dialog',
    blocked,
    active,
    children,
  };
}
