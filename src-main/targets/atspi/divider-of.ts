import type { Rect } from '../../model/geometry.ts';
import type { Accessible } from './accessible.ts';

/** Qt lists its dividers among the panes, and none is thicker than this. */
const THICKEST_DIVIDER_PIXELS = 16;

/** The gap between the first two panes of a split pane, which is all that GTK shows of its divider. */
export function dividerOf({ kind, children }: Accessible): Rect | undefined {
  if (kind !== 'split-pane') return undefined;
  const [first, second] = children
    .flatMap(({ extents }) => extents ?? [])
    .filter(({ width, height }) => Math.min(width, height) > THICKEST_DIVIDER_PIXELS)
    .sort((a, b) => a.x - b.x || a.y - b.y);
  if (!first || !second) return undefined;
  const [right, bottom] = [first.x + first.width, first.y + first.height];
  return second.x >= right
    ? { ...first, x: right, width: Math.max(second.x - right, 1) }
    : { ...first, y: bottom, height: Math.max(second.y - bottom, 1) };
}
