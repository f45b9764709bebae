import type { Layout } from '../../desktop/window-stack.ts';
import { descendants } from '../../model/widget.ts';
import type { Widget, Window } from '../../model/widget.ts';
import type { MainState, ViewState } from './hook/messages.ts';
import type { NativeMenus } from './native/native-menus.ts';
import { hasControls } from './page/page-widgets.ts';
import type { PageContents } from './page/page.ts';
import type { Pages } from './page/pages.ts';

/** The windows that Electron itself draws, with their menus and pages as last read. */
export class OwnWindows {
  /** Whether any page offers something to operate. */
  hasPageControls = false;
  readonly #pages: Pages;
  readonly #menus: NativeMenus;
  #contents = new Map<number, PageContents>();

  constructor(pages: Pages, menus: NativeMenus) {
    this.#pages = pages;
    this.#menus = menus;
  }

  async read(state: MainState, layout: Layout): Promise<void> {
    const shown = layout.windows.flatMap((managed) => {
      const window = state.windows.find(({ id }) => id === managed.id);
      return window ? { window, managed } : [];
    });
    const [read] = await Promise.all([
      Promise.all(shown.map(({ window }) => Promise.all(window.views.map((view) => this.#readView(view))))),
      this.#menus.refresh(state, layout),
    ]);
    const contents = shown.map(({ window, managed }, index): [number, PageContents] => {
      const views = read[index] ?? [];
      const widgets = [...this.#menus.widgetsOf(window, managed), ...views.flatMap((view) => view.widgets)];
      return [window.id, { widgets, dialogs: views.flatMap((view) => view.dialogs) }];
    });
    this.#contents = new Map(contents);
    this.hasPageControls = read.flat().some(({ widgets, dialogs }) => hasControls([...widgets, ...dialogs]));
  }

  /** Fills in a window of the display. The dialogs that its pages draw follow it, as windows of their own. */
  fill(window: Window): Window[] {
    // The handle of such a window is its id, negated.
    const contents = this.#contents.get(-window.handle);
    if (!contents) return [window];
    const { widgets, dialogs } = contents;
    const drawn = dialogs.map(({ handle, name, type, bounds = window.bounds, children }, index): Window => {
      const blocked = window.blocked || index < dialogs.length - 1;
      const title =
        name || (descendants({ children }).find(({ role }) => role === 'label')?.name ?? 'Dialog');
      return {
        handle,
        kind: 'bare',
        title,
        type,
        bounds,
        modal: true,
        blocked,
        active: window.active,
        children,
      };
    });
    const blocked = window.blocked || drawn.length > 0;
    return [{ ...window, type: 'BrowserWindow', blocked, children: widgets }, ...drawn];
  }

  /** The menus have closed behind a native dialog, though the main process may not be able to say so. */
  closeMenus(): void {
    const closed = (widgets: Widget[]): Widget[] =>
      widgets
        .filter(({ role }) => role !== 'popup')
        .map((each) =>
          each.role === 'menu' ? { ...each, checked: false, children: closed(each.children) } : each,
        );
    for (const contents of this.#contents.values()) contents.widgets = closed(contents.widgets);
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
