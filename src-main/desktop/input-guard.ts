import { contains } from '../model/geometry.ts';
import type { Point, Rect } from '../model/geometry.ts';
import { UserError } from '../model/user-error.ts';

const RUN_AGAIN = 'Run again, and leave the mouse and keyboard alone while the test runs.';

/** Decides whether an input may be sent on the tester's own desktop. */
export class InputGuard {
  /** The program's windows, from the bottom of the stack to the top. */
  windows: { bounds: Rect; active: boolean }[] = [];
  readonly #pointer: () => Point;
  readonly #loss = Promise.withResolvers<Error>();
  /** Where Rummage left the pointer. Until it first moves it, the mouse is the tester's. */
  #expected: Point | undefined;
  #takenOver: UserError | undefined;

  readonly lost = this.#loss.promise;

  constructor(pointer: () => Point) {
    this.#pointer = pointer;
  }

  noteMove(): void {
    this.#expected = this.#pointer();
  }

  /** Once the tester has moved the mouse, this stays set. */
  takenOver(): UserError | undefined {
    if (this.#takenOver || !this.#expected) return this.#takenOver;
    const { x, y } = this.#pointer();
    if (x !== this.#expected.x || y !== this.#expected.y) {
      this.#takenOver = new UserError('Stopped, because you moved the mouse.', RUN_AGAIN);
      this.#loss.resolve(this.#takenOver);
    }
    return this.#takenOver;
  }

  /** Throws unless the program is in front and, for the mouse, has a window at `point`. */
  allow(point?: Point): void {
    const takenOver = this.takenOver();
    if (takenOver) throw takenOver;
    if (!this.windows.some(({ active }) => active)) {
      throw new UserError('Stopped, because another program has the keyboard.', RUN_AGAIN);
    }
    if (point && !this.windows.some(({ bounds }) => contains(bounds, point))) {
      throw new UserError(
        "Stopped, because a click would have landed outside the program's windows.",
        RUN_AGAIN,
      );
    }
  }
}
