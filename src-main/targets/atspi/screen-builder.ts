import { isDeepStrictEqual } from 'node:util';
import type { Layout, ManagedWindow } from '../../desktop/window-stack.ts';
import type { Point } from '../../model/geometry.ts';
import type { Handle, Screen, Widget, Window } from '../../model/widget.ts';
import type { Accessible } from './accessible.ts';
import type { Place } from './place.ts';
import { dialogContents } from './stock-dialog.ts';
import { WidgetBuilder } from './widget-builder.ts';
import { ownName } from './widget-name.ts';

const NO_OFFSET = { x: 0, y: 0 };
/** A title that matches outweighs this many pixels of difference. */
const TITLE_WORTH_PIXELS = 150;
const FURTHEST_MATCH_PIXELS = 300;

/** Joins what the display says of windows to what the program says of their widgets. */
export class ScreenBuilder {
  places = new Map<Handle, Place>();
  /** What takes each window's coordinates to those of the screen. */
  offsets = new Map<Accessible, Point>();
  #screen: Screen = { windows: [] };
  #previous = new Map<Handle, Widget | Window>();

  build(tops: Accessible[], { windows: managed, popups }: Layout): Screen {
    const builder = new WidgetBuilder(popups);
    const matches = matchWindows(managed, tops);
    const windows = managed.map((window) => windowFrom(window, matches.get(window), managed, builder));

    const matched = new Set(matches.values());
    const menus = tops
      .filter((top) => !matched.has(top))
      .flatMap((top) => top.find(({ kind, extents }) => kind === 'menu' && extents !== undefined) ?? []);
    const owner = windows.find(({ active }) => active) ?? windows.at(-1);
    // A submenu comes after the menu that it hangs from, which has claimed it by then.
    for (const menu of popups.length > 0 ? menus : []) {
      // GTK 3 shows a submenu's items under its title, without the menu itself.
      const parts = menu.dialect === 'qt' ? [menu] : menu.children;
      if (!parts.some((part) => builder.claimed.has(part)))
        owner?.children.push(builder.popup(menu, NO_OFFSET));
    }

    this.places = builder.places;
    this.offsets = new Map(matches.entries().map(([window, top]) => [top, offsetOf(window, top)]));
    const current = new Map<Handle, Widget | Window>();
    const screen = { windows: windows.map((window) => this.#reuse(window, current)) };
    this.#previous = current;
    if (!isDeepStrictEqual(screen, this.#screen)) this.#screen = screen;
    return this.#screen;
  }

  /** Hands back last time's object for whatever has not changed. */
  #reuse<T extends Widget | Window>(built: T, current: Map<Handle, Widget | Window>): T {
    built.children = built.children.map((child) => this.#reuse(child, current));
    const previous = this.#previous.get(built.handle);
    const kept = isDeepStrictEqual(previous, built) ? (previous as T) : built;
    current.set(built.handle, kept);
    return kept;
  }
}

/** AT-SPI does not say which X window a top-level object is, so the closest pairs are taken first. */
function matchWindows(managed: ManagedWindow[], tops: Accessible[]): Map<ManagedWindow, Accessible> {
  const pairs = managed
    .flatMap((window) => tops.map((top) => ({ window, top, distance: distanceBetween(window, top) })))
    .filter(({ distance }) => distance < FURTHEST_MATCH_PIXELS)
    .sort((a, b) => a.distance - b.distance);
  const matches = new Map<ManagedWindow, Accessible>();
  for (const { window, top } of pairs) {
    if (!matches.has(window) && !matches.values().some((taken) => taken === top)) matches.set(window, top);
  }
  return matches;
}

function distanceBetween({ content, title, active }: ManagedWindow, top: Accessible): number {
  const { extents, name, dialect, kind } = top;
  if (!extents || kind === 'menu') return Infinity;
  const sides =
    dialect === 'gtk4' ? (['width', 'height'] as const) : (['x', 'y', 'width', 'height'] as const);
  const pixels = sides.reduce((sum, side) => sum + Math.abs(content[side] - extents[side]), 0);
  return pixels + (title === name ? 0 : TITLE_WORTH_PIXELS) + (active === top.is('active') ? 0 : 1);
}

/** GTK 4 counts from inside the border that it draws round a window. */
function offsetOf({ content }: ManagedWindow, { dialect, extents }: Accessible): Point {
  if (dialect !== 'gtk4' || !extents) return NO_OFFSET;
  return {
    x: content.x + ((content.width - extents.width) >> 1) - extents.x,
    y: content.y + ((content.height - extents.height) >> 1) - extents.y,
  };
}

function windowFrom(
  window: ManagedWindow,
  top: Accessible | undefined,
  stack: ManagedWindow[],
  builder: WidgetBuilder,
): Window {
  const { kind, modal, active, frame } = window;
  const children = top ? builder.contentsOf(top, offsetOf(window, top)) : [];
  return {
    // Kept apart from widgets' handles, since a lone widget can be a window too.
    handle: -window.id,
    kind,
    title: (top && ownName(top)) || window.title,
    type: top?.kind ?? '',
    bounds: frame,
    modal,
    blocked: isBlocked(window, stack),
    active,
    ...(top && kind === 'dialog' ? dialogContents(top, children) : { children }),
  };
}

/** A modal window blocks all others but those that it has opened, and modal ones that came after it. */
function isBlocked(window: ManagedWindow, stack: ManagedWindow[]): boolean {
  const modal = stack.findLast((other) => other.modal);
  return modal !== undefined && modal !== window && window.owner !== modal.id;
}
