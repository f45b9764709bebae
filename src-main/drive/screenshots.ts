import type { Desktop } from '../desktop/desktop.ts';
import { toPicture } from '../desktop/picture.ts';
import { intersection, union } from '../model/geometry.ts';
import type { Rect } from '../model/geometry.ts';
import type { Picture } from '../model/test.ts';
import type { View } from './view.ts';

/** Takes the frames of one test, cut to the part of the screen that the program has used so far. */
export class Screenshots {
  readonly #desktop: Desktop;
  #area: Rect | undefined;

  constructor(desktop: Desktop) {
    this.#desktop = desktop;
  }

  take(view: View): Picture {
    return toPicture(this.#desktop.capture(this.widenTo(view)));
  }

  widenTo({ screen, open }: View): Rect | undefined {
    const items = open.flatMap(({ children }) => children.flatMap(({ bounds }) => bounds ?? []));
    const shown = [
      ...screen.windows.map(({ bounds }) => bounds),
      ...items,
      ...(this.#area ? [this.#area] : []),
    ];
    this.#area = shown.length === 0 ? undefined : intersection(shown.reduce(union), this.#desktop.bounds);
    return this.#area;
  }

  /** Where an area of the screen is in the latest frame. */
  locate(area: Rect): Rect {
    return { ...area, x: area.x - (this.#area?.x ?? 0), y: area.y - (this.#area?.y ?? 0) };
  }
}
