import type { Rect } from '../../../model/geometry.ts';
import type { MainState, MenuState, ViewState, WindowState } from '../protocol/messages.ts';

/** Runs in the program's main process, as text: it may use nothing from outside its own body. */
export function watchWindows(electron: typeof import('electron')): () => Omit<MainState, 'roots'> {
  const { BaseWindow, Menu, screen, webContents } = electron;
  const menus = new WeakMap<Electron.BaseWindow, Electron.Menu | null>();
  const openings = new WeakMap<Electron.Menu, number>();
  let clock = 0;
  let contextMenu: Electron.Menu | undefined;

  /** Electron can be told a window's menu and told to pop one up, but asked about neither. */
  function spy<T extends object>(prototype: T, method: keyof T, hear: (self: T, first: unknown) => void) {
    const original = prototype[method] as (...given: unknown[]) => unknown;
    Reflect.set(prototype, method, function (this: T, ...given: unknown[]) {
      hear(this, given[0]);
      return original.apply(this, given);
    });
  }
  spy(BaseWindow.prototype, 'setMenu', (window, menu) => menus.set(window, menu as Electron.Menu | null));
  spy(BaseWindow.prototype, 'removeMenu', (window) => menus.delete(window));
  spy(Menu.prototype, 'popup', (menu) => describeMenu((contextMenu = menu)));

  function describeMenu(menu: Electron.Menu): MenuState {
    if (!openings.has(menu)) {
      openings.set(menu, 0);
      menu.on('menu-will-show', () => openings.set(menu, ++clock));
    }
    const entries = menu.items
      .filter(({ visible, type }) => visible && type !== 'separator')
      .map((item) => ({
        id: item.commandId,
        label: item.label,
        type: item.type,
        role: item.role ?? '',
        enabled: item.enabled,
        checked: item.checked,
        accelerator: item.accelerator ?? '',
        submenu: item.submenu ? describeMenu(item.submenu) : undefined,
      }));
    return { shownAt: openings.get(menu) ?? 0, entries };
  }

  function pageOf(holder: object, { x, y, width, height }: Rect): ViewState[] {
    const { webContents: contents } = holder as Partial<Electron.WebContentsView>;
    // One that has loaded nothing has no renderer to answer for it.
    if (!contents || contents.isDestroyed() || !contents.getURL() || width * height === 0) return [];
    const { scaleFactor } = screen.getPrimaryDisplay();
    const scaled = (length: number) => Math.round(length * scaleFactor);
    return [
      {
        contents: contents.id,
        url: contents.getURL(),
        bounds: { x: scaled(x), y: scaled(y), width: scaled(width), height: scaled(height) },
        scale: scaleFactor * contents.getZoomFactor(),
        hasContextMenu: contents.listenerCount('context-menu') > 0,
      },
    ];
  }

  function viewsIn(parent: Electron.View, origin: Rect): ViewState[] {
    return parent.children.flatMap((view) => {
      // Older releases have no way to ask.
      if ('getVisible' in view && !view.getVisible()) return [];
      const own = view.getBounds();
      const bounds = { ...own, x: origin.x + own.x, y: origin.y + own.y };
      return [...pageOf(view, bounds), ...viewsIn(view, bounds)];
    });
  }

  function describeWindow(window: Electron.BaseWindow): WindowState {
    const bounds = window.getContentBounds();
    const menu = menus.get(window);
    return {
      id: window.getNativeWindowHandle().readUInt32LE(),
      views: [
        ...pageOf(window, bounds),
        ...('contentView' in window ? viewsIn(window.contentView, bounds) : []),
      ],
      menu: menu ? describeMenu(menu) : undefined,
      showsMenuBar: window.isMenuBarVisible(),
    };
  }

  return () => ({
    windows: electron.app.isReady() ? BaseWindow.getAllWindows().map(describeWindow) : [],
    loading: webContents.getAllWebContents().flatMap((each) => (each.isLoadingMainFrame() ? each.id : [])),
    contextMenu: contextMenu && describeMenu(contextMenu),
  });
}
