import type { Handle } from '../../../model/widget.ts';

/** Numbers the widgets of pages, menus and dialogs in one series. */
export class Handles {
  readonly #known = new Map<string, Handle>();

  of(key: string): Handle {
    const handle = this.#known.get(key) ?? this.#known.size + 1;
    this.#known.set(key, handle);
    return handle;
  }
}
