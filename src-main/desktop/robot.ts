import type robotjs from 'robotjs';
import type { Point, Rect } from '../model/geometry.ts';
import { UserError } from '../model/user-error.ts';
import type { Bitmap, Modifier, MouseButton } from './desktop.ts';

type Native = typeof robotjs & { setXDisplayName(name: string): void };

const CONTROL_KEYS: Record<string, string> = { '\n': 'enter', '\t': 'tab' };
const SHIFTED_ON_US_LAYOUT = /^[~!@#$%^&*()_+{}|:"<>?]$/;

/** robotjs, bound to one display, with each input delivered by the time its call returns. */
export class Robot {
  readonly #native: Native;

  private constructor(native: Native) {
    this.#native = native;
  }

  /** `environment` names an X display, on systems that have them. */
  static async connect(environment: Record<string, string>): Promise<Robot> {
    // robotjs tries `:0.0` unless told otherwise, and `$DISPLAY` if that fails. Both must name ours.
    Object.assign(process.env, environment);
    const native = (await import('robotjs')).default as Native;
    if (environment.DISPLAY !== undefined) native.setXDisplayName(environment.DISPLAY);
    native.setMouseDelay(0);
    native.setKeyboardDelay(0);
    // This is the one call that survives having no display; any other would crash the process.
    if (native.getScreenSize().width === 0) {
      throw new UserError(
        `The display ${environment.DISPLAY ?? ''} cannot be opened.`,
        'Check DISPLAY and XAUTHORITY.',
      );
    }
    return new Robot(native);
  }

  get bounds(): Rect {
    return { x: 0, y: 0, ...this.#native.getScreenSize() };
  }

  /** The server answers requests in order, so this also waits for all input sent before it. */
  pointer(): Point {
    return this.#native.getMousePos();
  }

  move({ x, y }: Point): void {
    this.#native.moveMouse(Math.round(x), Math.round(y));
    this.pointer();
  }

  toggle(button: MouseButton, direction: 'down' | 'up'): void {
    this.#native.mouseToggle(direction, button);
    this.pointer();
  }

  toggleModifier(key: Modifier, direction: 'down' | 'up'): void {
    this.#native.keyToggle(key, direction);
    this.pointer();
  }

  scroll(notches: number): void {
    this.#native.scrollMouse(0, -notches);
    this.pointer();
  }

  key(stroke: string): void {
    // The key itself may be a plus sign.
    const modifiers = stroke.split(/\+(?=.)/);
    const key = modifiers.pop() ?? '';
    this.#native.keyTap(key, SHIFTED_ON_US_LAYOUT.test(key) ? [...modifiers, 'shift'] : modifiers);
    this.pointer();
  }

  /** On X, a character beyond ASCII needs an entry in `keys`: the name of a key that has been set to give it. */
  type(characters: Iterable<string>, keys?: Map<string, string>): void {
    for (const character of characters) {
      const key = CONTROL_KEYS[character] ?? keys?.get(character);
      if (key === undefined) this.#native.typeString(character);
      else this.#native.keyTap(key);
    }
    this.pointer();
  }

  capture(part: Rect): Bitmap {
    // Electron's V8 refuses the buffers that robotjs captures into, so there the picture is blank.
    if (process.versions.electron) return { ...part, data: new Uint8Array(part.width * part.height * 4) };
    const { width, height, byteWidth, image } = this.#native.screen.capture(
      part.x,
      part.y,
      part.width,
      part.height,
    );
    if (byteWidth === width * 4) return { width, height, data: image };
    const rows = Array.from({ length: height }, (_, y) =>
      image.subarray(y * byteWidth, y * byteWidth + width * 4),
    );
    return { width, height, data: Buffer.concat(rows) };
  }
}
