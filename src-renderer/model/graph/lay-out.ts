import type { Point } from '../../../src-main/model/geometry.ts';
import type { Group } from './grouped-graph.ts';

export const NODE = { width: 150, height: 42 };
const PITCH = { x: 194, y: 54 };
const MARGIN = 20;
/** How many groups are shown before the tester unfolds any. */
const COMFORTABLE = 16;

export interface PlacedGroup extends Point {
  at: number;
  group: Group;
  hasChildren: boolean;
  /** The groups folded into it. */
  folded: number;
}

export interface Layout {
  nodes: PlacedGroup[];
  /** For each group, the node that shows it: its own, or that of the group that it is folded into. */
  shownAs: PlacedGroup[];
  width: number;
  height: number;
}

function childrenOf(groups: Group[]): Map<number, number[]> {
  return Map.groupBy(groups.keys(), (at) => groups[at]?.parent ?? -1);
}

/** The groups that are unfolded at first: the top, then whole levels for as long as they fit. */
export function firstUnfolded(groups: Group[]): Set<number> {
  const children = childrenOf(groups);
  const below = (level: number[]) => level.flatMap((at) => children.get(at) ?? []);
  const unfolded = [0];
  for (let level = below([0]); level.length > 0; level = below(level)) {
    if (unfolded.length + level.length + below(level).length > COMFORTABLE) break;
    unfolded.push(...level);
  }
  return new Set(unfolded);
}

/** A tree from left to right, each group level with its first child. */
export function layOut(groups: Group[], isUnfolded: (at: number) => boolean): Layout {
  const children = childrenOf(groups);
  const layout: Layout = { nodes: [], shownAs: [], width: 0, height: MARGIN };
  const place = (at: number, x: number) => {
    const group = groups[at];
    if (!group) return;
    const own = children.get(at) ?? [];
    const node = { at, group, x, y: layout.height, hasChildren: own.length > 0, folded: 0 };
    layout.nodes.push(node);
    layout.shownAs[at] = node;
    layout.width = Math.max(layout.width, x + NODE.width + MARGIN);
    if (own.length > 0 && isUnfolded(at)) for (const child of own) place(child, x + PITCH.x);
    else layout.height += PITCH.y;
  };
  place(0, MARGIN);
  for (const [at, { parent }] of groups.entries()) {
    const holder = layout.shownAs[parent];
    if (layout.shownAs[at] || !holder) continue;
    layout.shownAs[at] = holder;
    holder.folded++;
  }
  return layout;
}

/** An SVG path that keeps to the gaps between nodes. Edges that go back have their own lane, so both ways show. */
export function edgePath(from: Point, to: Point): string {
  const { width, height } = NODE;
  if (from === to) return `M${from.x + 44},${from.y} c0,-13 -22,-13 -22,-1`;
  const gap = PITCH.x - width;
  const underRow = from.y + (height + PITCH.y) / 2;
  if (from.x < to.x) {
    const crossing = to.x - from.x > PITCH.x ? `h${gap / 2} V${underRow}` : '';
    return `M${from.x + width},${from.y + height / 3} ${crossing} H${to.x - gap / 2} V${to.y + height / 3} H${to.x}`;
  }
  const arrival = `H${to.x + width + gap / 3} V${to.y + (2 * height) / 3} H${to.x + width}`;
  if (from.x === to.x) return `M${from.x + width},${from.y + height / 3} ${arrival}`;
  const crossing = from.x - to.x > PITCH.x ? `h${-gap / 3} V${underRow}` : '';
  return `M${from.x},${from.y + (2 * height) / 3} ${crossing} ${arrival}`;
}
