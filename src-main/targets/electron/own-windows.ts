import type { Layout } from '../../desktop/window-stack.ts';
import { descendants } from '../../model/widget.ts';
import type { Widget, Window } from '../../model/widget.ts';
import type { MainState, ViewState } from './protocol/messages.ts';
import type { NativeMenus } from './native/native-menus.ts';
import { hasControls } from './page/page-widgets.ts';
import type { PageContents } from './page/page.ts';
import type { Pages } from './page/pages.ts';

interface Contents extends PageContents {
  /** The page that it showed first, which tells another main window from a window of another kind. */
  type: string;
}

/** The windows that are on the display, from the bottom of the stack to the top. */
export function shownWindows({ windows }: MainState, layout: Layout) {
  return layout.windows.flatMap((managed) => {
    const window = windows.find(({ id }) => id === managed.id);
    return window ? { window, managed } : [];
  });
}

function withMenusClosed(widgets: Widget[]): Widget[] {
  return widgets
    .filter(({ role }) => role !== 'popup')
    .map((each) =>
      each.role === 'menu' ? { ...each, checked: false, children: withMenusClosed(each.children) } : each,
    );
}

function drawnDialog({ handle, name, type, bounds, children }: Widget, host: Window): Window {
  const title = name || (descendants({ children }).find(({ role }) => role === 'label')?.name ?? 'Dialog');
  return { ...host, handle, kind: 'bare', title, type, bounds: bounds ?? host.bounds, modal: true, children };
}

/** The windows that Electron itself draws, with their menus and pages as last read. */
export class OwnWindows {
  /** Whether any page offers something to operate. */
  hasPageControls = false;
  readonly #pages: Pages;
  readonly #menus: NativeMenus;
  #contents = new Map<number, Contents>();

  constructor(pages: Pages, menus: NativeMenus) {
    this.#pages = pages;
    this.#menus = menus;
  }

  async read(state: MainState, layout: Layout): Promise<void> {
    const shown = shownWindows(state, layout);
    const [read] = await Promise.all([
      Promise.all(shown.map(({ window }) => Promise.all(window.views.map((view) => this.#readView(view))))),
      this.#menus.refresh(state, layout),
    ]);
    const contents = shown.map(({ window, managed }, index): [number, Contents] => {
      const views = read[index] ?? [];
      const type = this.#contents.get(window.id)?.type || (window.views[0]?.url ?? '');
      const widgets = [...this.#menus.widgetsOf(window, managed), ...views.flatMap((view) => view.widgets)];
      return [window.id, { type, widgets, dialogs: views.flatMap((view) => view.dialogs) }];
    });
    this.#contents = new Map(contents);
    this.hasPageControls = read.flat().some(({ widgets, dialogs }) => hasControls([...widgets, ...dialogs]));
  }

  /**
   * Fills in a window of the display. The dialogs that its pages draw follow it, as windows of their own.
   * Nothing can be read while a native dialog is open, so one counts as modal, and the menus as closed.
   */
  fill(window: Window, hasNativeDialog: boolean): Window[] {
    // The handle of such a window is its id, negated.
    const contents = this.#contents.get(-window.handle);
    if (!contents) return [{ ...window, modal: window.modal || hasNativeDialog }];
    const { type, widgets, dialogs } = contents;
    const host = { ...window, type, children: hasNativeDialog ? withMenusClosed(widgets) : widgets };
    return [host, ...dialogs.map((dialog) => drawnDialog(dialog, host))].map((layer, depth) => ({
      ...layer,
      blocked: window.blocked || hasNativeDialog || depth < dialogs.length,
    }));
  }

  async #readView(view: ViewState): Promise<PageContents> {
    const contents = await this.#pages.of(view.contents).read(view);
    if (view.hasContextMenu) {
      // Such a menu mostly depends on whether there is text to edit at the spot, so one of each is tried.
      const widgets = descendants({ children: contents.widgets });
      for (const spot of [
        widgets.find(({ editable }) => editable),
        widgets.find(({ role }) => role === 'button'),
      ]) {
        if (spot) spot.contextMenu = true;
      }
    }
    return contents;
  }
}
