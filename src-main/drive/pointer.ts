import { setTimeout as delay } from 'node:timers/promises';
import type { Desktop, Modifier, MouseButton } from '../desktop/desktop.ts';
import type { Point } from '../model/geometry.ts';

/** Toolkits count a click as a repeat unless the pointer has been further away than this since the last. */
const REPEAT_DISTANCE = 8;
/** X counts whole milliseconds, and Chromium takes two presses of the same time for one. */
const REPEAT_GAP_MS = 3;

/** Clicks that mean the same however quickly they follow each other. */
export class Pointer {
  readonly #desktop: Desktop;
  #at: Point = { x: 0, y: 0 };

  constructor(desktop: Desktop) {
    this.#desktop = desktop;
  }

  move(to: Point): void {
    this.#desktop.move(to);
    this.#at = to;
  }

  /** Moves to where a button is about to be pressed. */
  approach(point: Point): void {
    const { x, y } = this.#at;
    if (Math.abs(point.x - x) < REPEAT_DISTANCE && Math.abs(point.y - y) < REPEAT_DISTANCE) {
      this.move({ x: point.x + (point.x < REPEAT_DISTANCE ? 1 : -1) * REPEAT_DISTANCE, y: point.y });
    }
    this.move(point);
  }

  async holding(modifier: Modifier | undefined, send: () => Promise<void> | void): Promise<void> {
    if (!modifier) return send();
    this.#desktop.toggleModifier(modifier, 'down');
    try {
      await send();
      await this.#desktop.untilReleased();
    } finally {
      this.#desktop.toggleModifier(modifier, 'up');
    }
  }

  async click(point: Point, button: MouseButton = 'left', times = 1): Promise<void> {
    this.approach(point);
    for (let done = 0; done < times; done++) {
      // The window manager holds the pointer while it looks at a press, and drops one sent meanwhile.
      if (done > 0) await Promise.all([this.#desktop.untilReleased(), delay(REPEAT_GAP_MS)]);
      this.#desktop.press(button);
      this.#desktop.release(button);
    }
  }
}
