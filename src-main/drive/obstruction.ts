import type { Infeasible } from '../model/test.ts';
import type { Window } from '../model/widget.ts';

/** Thrown when a step cannot be done. If a window is in the way, moving it may help. */
export class Obstruction extends Error {
  readonly reason: Infeasible['reason'];
  readonly window: Window | undefined;

  constructor(reason: Infeasible['reason'], detail: string, window?: Window) {
    super(detail);
    this.reason = reason;
    this.window = window;
  }
}

/** The widget lies beyond the edge of its window or of the screen. */
export class OutOfView extends Obstruction {
  constructor(detail: string) {
    super('covered', detail);
  }
}
