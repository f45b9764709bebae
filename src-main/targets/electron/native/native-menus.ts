import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Layout, ManagedWindow } from '../../../desktop/window-stack.ts';
import type { Rect } from '../../../model/geometry.ts';
import type { Handle, Role, Widget } from '../../../model/widget.ts';
import type { Registry } from '../../atspi/registry.ts';
import type { Aim } from '../../target.ts';
import type { Handles } from '../protocol/handles.ts';
import type { MainState, MenuEntry, MenuState, WindowState } from '../protocol/messages.ts';
import { readMenuPlaces } from './menu-places.ts';
import type { MenuPlaces } from './menu-places.ts';
import { strokeOf } from './stroke-of.ts';

/** These run none of the program's code, and leave it hidden or under Chromium's own tools. */
const OUT_OF_BOUNDS = /^(toggledevtools|minimize|hide)$/i;
/** Chromium takes a click on the menu bar this soon after a menu has closed for the click that closed it. */
const REST_MS = 100;

function latest(menus: (MenuState | undefined)[]): MenuState | undefined {
  return menus.reduce((last, menu) => ((menu?.shownAt ?? 0) > (last?.shownAt ?? 0) ? menu : last), undefined);
}

function submenusOf(menu: MenuState | undefined): MenuState[] {
  return menu?.entries.flatMap(({ submenu }) => submenu ?? []) ?? [];
}

function roleOf({ submenu, type }: MenuEntry): Role {
  if (submenu) return 'menu';
  return type === 'checkbox' ? 'check-box' : type === 'radio' ? 'radio' : 'menu-item';
}

function strokesIn({ entries }: MenuState): string[] {
  return entries
    .filter(({ enabled, role }) => enabled && !OUT_OF_BOUNDS.test(role))
    .flatMap(({ submenu, accelerator }) => (submenu ? strokesIn(submenu) : (strokeOf(accelerator) ?? [])));
}

/** The application menu and context menus, as widgets. */
export class NativeMenus {
  readonly #registry: Registry;
  readonly #handles: Handles;
  #places: MenuPlaces[] = [];
  #placed: unknown;
  readonly #shown = new Map<Handle, Rect>();
  /** The windows that have shown a menu bar, though it may be hidden now, as in full screen. */
  readonly #barred = new Set<number>();
  #closedAt = -Infinity;
  /** The open menus, each with the places of its items. */
  #open = new Map<MenuState, Rect[]>();
  #contextMenu: MenuState | undefined;

  constructor(registry: Registry, handles: Handles) {
    this.#registry = registry;
    this.#handles = handles;
  }

  async refresh({ windows, contextMenu }: MainState, layout: Layout): Promise<void> {
    const bars = windows.map(
      ({ menu, showsMenuBar }) => showsMenuBar && menu?.entries.map(({ label }) => label),
    );
    if (
      layout.popups.length > 0 ||
      this.#places.length === 0 ||
      !isDeepStrictEqual(this.#placed, [layout, bars])
    ) {
      this.#places = await readMenuPlaces(this.#registry);
      this.#placed = [layout, bars];
    }
    const wasOpen = this.#open.size > 0;
    this.#open = new Map();
    this.#shown.clear();
    this.#contextMenu = contextMenu;
    const active = windows.find(({ id }) =>
      layout.windows.some((window) => window.active && window.id === id),
    );
    // Each open menu has a window of its own, above that of the menu that it hangs from.
    let candidates = [contextMenu, ...(active ? [active] : windows).flatMap(({ menu }) => submenusOf(menu))];
    for (const popup of layout.popups) {
      const [menu, items] = [latest(candidates), this.#itemsAt(popup)];
      if (!menu || !items) continue;
      this.#open.set(menu, items);
      candidates = submenusOf(menu);
    }
    if (wasOpen && this.#open.size === 0) this.#closedAt = performance.now();
  }

  async aim(item: Handle): Promise<Aim> {
    const area = this.#shown.get(item);
    if (!area) return { obstacle: 'it is not on the screen' };
    const restMs = this.#closedAt + REST_MS - performance.now();
    if (restMs > 0) await delay(restMs);
    return { area };
  }

  widgetsOf({ menu }: WindowState, window: ManagedWindow): Widget[] {
    const bar = this.#itemsAt(window.content);
    const widgets = menu && bar ? this.#widgets(menu, bar, window) : [];
    const container = { name: '', type: 'Menu', enabled: true, children: [] };
    if (bar) this.#barred.add(window.id);
    if (menu && !this.#barred.has(window.id)) {
      // A frameless window shows no menu bar, but its accelerators work.
      const keys = strokesIn(menu).map((stroke) => ({ stroke, scope: 'window' as const }));
      widgets.push({ ...container, handle: this.#handles.of(`keys ${window.id}`), role: 'group', keys });
    }
    const popup = this.#contextMenu;
    if (popup && this.#open.has(popup) && window.active) {
      const children = this.#widgets(popup, this.#open.get(popup), window);
      widgets.push({ ...container, handle: this.#handles.of('context menu'), role: 'popup', children });
    }
    return widgets;
  }

  #itemsAt({ x, y }: Rect): Rect[] | undefined {
    return this.#places.findLast(({ bounds }) => bounds.x === x && bounds.y === y)?.items;
  }

  #widgets({ entries }: MenuState, places: Rect[] | undefined, window: ManagedWindow): Widget[] {
    return entries.flatMap((entry, index): Widget[] => {
      const { id, label, type, enabled, checked, submenu } = entry;
      if (OUT_OF_BOUNDS.test(entry.role)) return [];
      const [role, open] = [roleOf(entry), submenu && this.#open.get(submenu)];
      const [handle, bounds] = [this.#handles.of(`menu ${window.id} ${id}`), places?.[index]];
      if (bounds) this.#shown.set(handle, bounds);
      return [
        {
          handle,
          role,
          name: label.replace(/&(.)/g, '$1'),
          type,
          bounds,
          enabled,
          checked: role === 'menu-item' ? undefined : submenu ? open !== undefined : checked,
          // With no listener, a closed menu is known to show its items as they are.
          wiring: submenu && { listeners: [] },
          children: submenu ? this.#widgets(submenu, open, window) : [],
        },
      ];
    });
  }
}
