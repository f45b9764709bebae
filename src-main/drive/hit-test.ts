import { contains, pointIn } from '../model/geometry.ts';
import type { Point, Rect } from '../model/geometry.ts';
import type { Part, Screen, Window } from '../model/widget.ts';
import { Obstruction, OutOfView } from './obstruction.ts';
import { floats } from './view.ts';
import type { LiveEvent } from './view.ts';
import type { Observer } from './observer.ts';

/** Fractions across and down a widget. */
export type Spot = readonly [number, number];

export const ANYWHERE: Spot[] = [
  [0.5, 0.5],
  [0.1, 0.5],
  [0.9, 0.5],
  [0.5, 0.1],
  [0.5, 0.9],
];

/** A row may be wider than its pane, and its text starts at the left. */
export const ROW: Spot[] = [[0.4, 0.5], ...ANYWHERE];

/** `30,40 70,60`, in percent. */
export function parseSpots(value: string): Spot[] {
  return value
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [across = NaN, down = NaN] = pair.split(',').map((percent) => Number(percent) / 100);
      if (![across, down].every((fraction) => fraction >= 0 && fraction <= 1)) {
        throw new Obstruction('not-accepted', `"${value}" is not a place. Write percentages, such as 30,40.`);
      }
      return [across, down];
    });
}

export function windowOver({ windows }: Screen, { handle }: Window, point: Point): Window | undefined {
  const above = windows.slice(windows.findIndex((window) => window.handle === handle) + 1);
  return above.findLast(({ bounds }) => contains(bounds, point));
}

/** Finds where a click reaches one event's widget. */
export class HitTest {
  readonly #observer: Observer;
  readonly #event: LiveEvent;
  /** Where the widget was when first aimed at. */
  area: Rect | undefined;

  constructor(observer: Observer, event: LiveEvent) {
    this.#observer = observer;
    this.#event = event;
  }

  /** The first of the spots that no window covers. */
  async anyOf(spots: Spot[], part?: Part): Promise<Point> {
    const points = await this.#locate(spots, part);
    const point = points.find((candidate) => !this.#cover(candidate, part));
    if (point) return point;
    throw this.#covered(points, part);
  }

  async allOf(spots: Spot[]): Promise<Point[]> {
    const points = await this.#locate(spots);
    if (points.some((point) => this.#cover(point))) throw this.#covered(points);
    return points;
  }

  async #locate(spots: Spot[], part?: Part): Promise<Point[]> {
    const { widget, window, id } = this.#event;
    const aim = widget ? await this.#observer.target.aim(widget.handle, part) : { area: window.bounds };
    if ('obstacle' in aim) {
      const detail = `Waited to click ${id}, but ${aim.obstacle}.`;
      throw aim.isOutOfView && part === undefined
        ? new OutOfView(detail)
        : new Obstruction('covered', detail);
    }
    this.area ??= aim.area;
    return spots.map(([across, down]) => pointIn(aim.area, across, down));
  }

  #cover(point: Point, part?: Part): Window | undefined {
    const { widget, window } = this.#event;
    const isAbove = floats(this.#event) || (widget?.role === 'combo-box' && part !== undefined);
    return isAbove ? undefined : windowOver(this.#observer.view.screen, window, point);
  }

  #covered(points: Point[], part?: Part): Obstruction {
    const cover = points.map((point) => this.#cover(point, part)).find(Boolean);
    const detail = `Waited to click ${this.#event.id}, but the window "${cover?.title ?? ''}" lies over it.`;
    return new Obstruction('covered', detail, cover);
  }
}
