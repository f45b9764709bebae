import { intersection } from '../model/geometry.ts';
import type { Rect } from '../model/geometry.ts';

/** The part of `area` that is on the screen; one pixel if none is, since a picture cannot be empty. */
export function capturedPart(area: Rect | undefined, screen: Rect): Rect {
  return intersection(area ?? screen, screen) ?? { ...screen, width: 1, height: 1 };
}
