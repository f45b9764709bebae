import { changedPixels, copyPixels } from '../../desktop/changed-pixels.ts';
import type { Bitmap, Desktop } from '../../desktop/desktop.ts';
import type { Layout } from '../../desktop/window-stack.ts';
import { intersection, type Point, type Rect } from '../../model/geometry.ts';
import type { Accessible } from './accessible.ts';

/** Whether an area, in the coordinates of one of the program's windows, may hold a widget that has changed. */
export type MayHaveChanged = (area: Rect, top: Accessible) => boolean;

/** Qt and GTK 4 do not announce all that changes, but they do draw it. So what looks the same need not be read again. */
export class Redraws {
  readonly #desktop: Desktop;
  #last: { picture: Bitmap; layout: Layout } | undefined;
  #spent: Bitmap | undefined;

  constructor(desktop: Desktop) {
    this.#desktop = desktop;
  }

  /**
   * Since the last call; `offsets` say where the windows then were. Gives nothing if anything may have changed.
   * What lies under `menus` is compared once they have closed.
   */
  take(layout: Layout, offsets: Map<Accessible, Point>, menus: Rect[]): MayHaveChanged | undefined {
    // Only a private display can be read cheaply, and has nothing else on it.
    if (this.#desktop.processIds.length === 0) return undefined;
    const [last, picture] = [this.#last, this.#desktop.capture(undefined, this.#spent)];
    this.#spent = last?.picture;
    this.#last = { picture, layout };
    if (!last) return undefined;
    for (const menu of menus) copyPixels(last.picture, picture, menu);
    const isRedrawn = changedPixels(last.picture, picture);
    // What lies under another window changes unseen. Under a modal one it cannot be used until it is drawn again.
    const covers = layout.windows.slice(1).flatMap(({ modal, frame }) => (modal ? [] : [frame]));
    // GTK 4 counts from its window, and wrongly in a popover.
    const knowsGtk4Places = layout === last.layout && layout.popups.length === 0;
    return (area, top) => {
      const offset = top.dialect !== 'gtk4' ? { x: 0, y: 0 } : knowsGtk4Places && offsets.get(top);
      if (!offset) return true;
      const onScreen = { ...area, x: area.x + offset.x, y: area.y + offset.y };
      return isRedrawn(onScreen) || covers.some((cover) => intersection(cover, onScreen));
    };
  }
}
