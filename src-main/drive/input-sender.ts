import type { Desktop, Modifier, MouseButton } from '../desktop/desktop.ts';
import type { Point, Rect } from '../model/geometry.ts';
import { Obstruction } from './obstruction.ts';
import type { Observer } from './observer.ts';
import { Pointer } from './pointer.ts';

interface Click {
  button?: MouseButton;
  times?: number;
  modifier?: Modifier | undefined;
}

/** GTK keeps a movement back until its next frame, and looks idle meanwhile. */
const FRAME_MS = 20;

function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '');
}

/** Sends one click, key or drag at a time, and waits for the program after each. */
export class InputSender {
  readonly #desktop: Desktop;
  readonly #pointer: Pointer;
  readonly #observer: Observer;
  sent = 0;

  constructor(desktop: Desktop, observer: Observer) {
    this.#desktop = desktop;
    this.#pointer = new Pointer(desktop);
    this.#observer = observer;
  }

  async key(stroke: string): Promise<void> {
    this.#desktop.key(stroke);
    await this.done();
  }

  /** `where` names the widget, for the message if other characters arrive. */
  async type(text: string, where: string): Promise<void> {
    await this.#desktop.type(text, { inCodeUnits: this.#observer.target.typesInCodeUnits });
    await this.done();
    const { typed } = this.#observer;
    if (typed !== undefined && printable(typed) !== printable(text)) {
      const [meant, arrived] = [JSON.stringify(text), JSON.stringify(typed)];
      throw new Obstruction('not-accepted', `Typed ${meant} into ${where}, but ${arrived} arrived.`);
    }
  }

  async click(point: Point, { button = 'left', times = 1, modifier }: Click = {}): Promise<void> {
    await this.#pointer.holding(modifier, () => this.#pointer.click(point, button, times));
    await this.done();
  }

  async scroll(point: Point, notches: number, modifier?: Modifier): Promise<void> {
    await this.move(point);
    await this.#pointer.holding(modifier, () => this.#desktop.scroll(notches));
    await this.done();
  }

  /** A movement on the way to something else, which does not count as an input. */
  async move(point: Point): Promise<void> {
    this.#pointer.move(point);
    await this.#observer.look();
  }

  async hover(point: Point): Promise<void> {
    this.#pointer.approach(point);
    await this.done();
  }

  /** With `pauses`, the program gets a frame at each corner, in which to begin or accept a drop. */
  async drag([start, ...corners]: Point[], { pauses = false } = {}): Promise<void> {
    if (!start) return;
    this.#pointer.approach(start);
    this.#desktop.press('left');
    this.sent++;
    try {
      let from = start;
      for (const to of corners) {
        // Toolkits merge movements that queue up, so each is let through before the next.
        await this.move({ x: (from.x + to.x) >> 1, y: (from.y + to.y) >> 1 });
        await this.move(to);
        if (pauses) await this.#observer.waitFor(() => false, FRAME_MS);
        from = to;
      }
    } finally {
      this.#desktop.release('left');
    }
    await this.#observer.look();
  }

  async placeWindow(frame: Rect | 'maximised'): Promise<void> {
    if (!(await this.#desktop.placeWindow(frame)))
      throw new Obstruction('not-accepted', 'Windows are moved and resized only on the private display.');
    await this.done();
  }

  /** Counts an input that has just been sent, and waits for the program. */
  async done(): Promise<void> {
    this.sent++;
    await this.#observer.look();
  }
}
