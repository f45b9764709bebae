import type { Handle, Widget, Window } from '../model/widget.ts';
import type { View } from './view.ts';

function menusOf(parent: Window | Widget): Widget[] {
  return parent.children.flatMap((child) => {
    if (child.role === 'menu') return child;
    return child.role === 'popup' ? [] : menusOf(child);
  });
}

/** Notices when a program changes its language: its menu bar keeps its shape, while most of its words change. */
export class Translation {
  #original: Widget[] = [];
  readonly #originals = new Map<Handle, Widget>();
  #isInForce = false;
  #lastUntranslated: View | undefined;

  look(main: Window): void {
    const menus = menusOf(main);
    if (menus.length === 0) return;
    const most = (test: (menu: Widget, original: Widget | undefined) => boolean) =>
      menus.filter((menu, index) => test(menu, this.#original[index])).length > menus.length / 2;
    this.#isInForce =
      menus.length > 1 &&
      menus.length === this.#original.length &&
      most((menu, original) => menu.name !== original?.name) &&
      most((menu, original) => menu.children.length === original?.children.length);
    this.#originals.clear();
    if (this.#isInForce) this.#pair(menus, this.#original);
    else this.#original = menus;
  }

  /** The menu or item that stood in this one's place before the language changed. */
  originalOf({ handle }: Widget): Widget | undefined {
    return this.#originals.get(handle);
  }

  /** What comes on screen in the other language is a copy of what the model has, or will have, in the first. */
  unlistCopies(view: View): void {
    if (!this.#isInForce) this.#lastUntranslated = view;
    else for (const [id, event] of view.events) event.unlisted ||= !this.#lastUntranslated?.events.has(id);
    view.isTranslated = this.#isInForce;
  }

  #pair(widgets: Widget[], originals: Widget[]): void {
    if (widgets.length !== originals.length) return;
    for (const [index, original] of originals.entries()) {
      const widget = widgets[index];
      if (widget?.role !== original.role) continue;
      this.#originals.set(widget.handle, original);
      this.#pair(widget.children, original.children);
    }
  }
}
