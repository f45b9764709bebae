import type { Rect } from '../../../model/geometry.ts';
import type { Registry } from '../../atspi/registry.ts';
import { RemoteObject } from '../../atspi/remote-object.ts';

/** AT-SPI roles. Chromium puts a menu bar round an open menu too. */
const MENU_BAR = 34;
const CONTAINERS = new Set<number | undefined>([23, 33, MENU_BAR, 39]);
const ITEMS = new Set<number | undefined>([8, 35, 43, 45]);

/** One of Chromium's own windows, with the places of the items of its menu bar or menu. */
export interface MenuPlaces {
  bounds: Rect;
  items: Rect[];
}

/** Electron knows what its menus hold, but only Chromium's accessibility tree knows where they are drawn. */
export async function readMenuPlaces({ applications, connection }: Registry): Promise<MenuPlaces[]> {
  const roots = [...applications.values()].map((root) => new RemoteObject(connection, root));
  const windows = (await Promise.all(roots.map((root) => root.children()))).flat();
  const places = windows.map(async (window) => {
    const [bounds, items] = await Promise.all([window.extents('gtk3'), itemsIn(window, false)]);
    return bounds && items.length > 0 ? [{ bounds, items }] : [];
  });
  return (await Promise.all(places)).flat();
}

async function itemsIn(object: RemoteObject, isInMenu: boolean): Promise<Rect[]> {
  const role = await object.role();
  if (isInMenu && ITEMS.has(role)) return [(await object.extents('gtk3')) ?? []].flat();
  if (!CONTAINERS.has(role)) return [];
  const below = (await object.children()).map((child) => itemsIn(child, isInMenu || role === MENU_BAR));
  return (await Promise.all(below)).flat();
}
