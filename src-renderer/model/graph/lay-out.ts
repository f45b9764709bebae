import type { Point } from '../../../src-main/model/geometry.ts';
import type { Group } from './grouped-graph.ts';

export const NODE = { width: 156, height: 42 };
const PITCH = { x: 212, y: 54 };
const MARGIN = 24;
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
    layout.width = Math.max(layout.width, x + PITCH.x);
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

/** An SVG path. Edges that go back run a little lower than those that go forward, so that both can be seen. */
export function edgePath(from: Point, to: Point): string {
  const { width, height } = NODE;
  if (from === to) return `M${from.x + 44},${from.y} c0,-13 -22,-13 -22,-1`;
  const bend = (PITCH.x - width) / 2;
  const curve = (x1: number, out: number, x2: number, into: number, drop: number) => {
    const [y1, y2] = [from.y + height / 2 + drop, to.y + height / 2 + drop];
    return `M${x1},${y1} C${x1 + out},${y1} ${x2 + into},${y2} ${x2},${y2}`;
  };
  if (from.x < to.x) return curve(from.x + width, bend, to.x, -bend, -5);
  if (from.x > to.x) return curve(from.x, -bend, to.x + width, bend, 9);
  return curve(from.x + width, 1.5 * bend, to.x + width, 1.5 * bend, 0);
}
