import type { Point, Rect } from '../../model/geometry.ts';
import type { Accessible } from './accessible.ts';

export interface Surroundings {
  isInClosedMenu?: boolean;
  /** Those that may clip or scroll it, outermost first. */
  ancestors: Accessible[];
  /** From the toolkit's coordinates to the screen's. */
  offset: Point;
}

/** Where a widget stands, which is what aiming at it needs. */
export interface Place extends Surroundings {
  accessible: Accessible;
  /** For a widget that is only this part of its object. */
  only?: 'headers' | 'divider';
}

export function onScreen(rect: Rect, { offset }: Surroundings): Rect {
  return { ...rect, x: rect.x + offset.x, y: rect.y + offset.y };
}
