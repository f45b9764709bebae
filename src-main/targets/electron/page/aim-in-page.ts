import { contains, intersection, pointIn } from '../../../model/geometry.ts';
import type { Point, Rect } from '../../../model/geometry.ts';
import type { Cell } from '../../../model/widget.ts';
import { OUT_OF_VIEW } from '../../target.ts';
import type { Aim } from '../../target.ts';
import type { Address } from '../protocol/messages.ts';
import type { Link } from '../protocol/link.ts';
import { lineage } from './dom-snapshot.ts';
import type { DomNode } from './dom-snapshot.ts';
import { findAll } from './page-node.ts';
import type { PageNode } from './page-node.ts';
import { cellsOf } from './page-roles.ts';
import type { Mark } from './page-widgets.ts';

export interface Viewport {
  /** Screen pixels. */
  bounds: Rect;
  /** Screen pixels to a CSS pixel. */
  scale: number;
}

export interface Scene {
  link: Link;
  page: Address;
  viewport: Viewport;
  dom: Map<number, DomNode>;
}

/** Scrolls an element into view, and gives its place on the screen. */
export async function reveal(
  { link, page, viewport }: Scene,
  backendNodeId: number,
): Promise<Rect | undefined> {
  const [, shape] = await Promise.all([
    link.send(page, 'DOM.scrollIntoViewIfNeeded', { backendNodeId }),
    link.send(page, 'DOM.getContentQuads', { backendNodeId }),
  ]);
  const quad = shape?.quads[0]?.map((length) => Math.round(length * viewport.scale));
  if (!quad) return undefined;
  const [xs = [], ys = []] = [0, 1].map((axis) => quad.filter((_, index) => index % 2 === axis));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return {
    x: viewport.bounds.x + x,
    y: viewport.bounds.y + y,
    width: Math.max(...xs) - x,
    height: Math.max(...ys) - y,
  };
}

/** The whole of an area, then each ninth of it. */
function partsOf(area: Rect): Rect[] {
  const [width, height] = [Math.ceil(area.width / 3), Math.ceil(area.height / 3)];
  const ninths = [1, 0, 2].flatMap((row) =>
    [0, 1, 2].map((column) => ({ x: area.x + column * width, y: area.y + row * height, width, height })),
  );
  return [area, ...ninths];
}

/** A grid's choices count its row of headers, and its cells do not. */
function cellsByRow({ choices }: Mark): PageNode[][] {
  return choices.map((row) => (row.role === 'row' ? cellsOf(row) : [row])).filter(({ length }) => length > 0);
}

export function partOf(mark: Mark, part: number | Cell | undefined): PageNode | undefined {
  return typeof part === 'object' ? cellsByRow(mark)[part.row]?.[part.column] : mark.choices[part ?? -1];
}

export function partUnder(mark: Mark, point: Point): number | Cell | undefined {
  const isUnder = ({ dom }: PageNode) => dom.bounds !== undefined && contains(dom.bounds, point);
  // An open branch of a tree holds its children, which come after it.
  const index = mark.choices.findLastIndex(isUnder);
  if (mark.choices[index]?.role !== 'row') return index < 0 ? undefined : index;
  const rows = cellsByRow(mark);
  const row = rows.findIndex((cells) => cells.some(isUnder));
  return row < 0 ? index : { row, column: rows[row]?.findIndex(isUnder) ?? 0 };
}

/** Finds where a click reaches a widget, or one of its choices. */
export async function aimInPage(scene: Scene, mark: Mark, part: number | Cell | undefined): Promise<Aim> {
  const { link, page, viewport, dom } = scene;
  const { node, surface } = mark;
  const choice = partOf(mark, part);
  if (part !== undefined && !choice) return { obstacle: 'that choice is not on offer' };
  // An open branch of a tree holds its children, so only its own words are sure to be its own.
  const words =
    choice?.role === 'treeitem' ? findAll(choice, ({ role }) => role === 'StaticText')[0] : undefined;
  const target = choice?.dom ?? surface;
  const whole = await reveal(scene, (words?.dom ?? target).id);
  const area = whole && intersection(whole, viewport.bounds);
  if (!area) return OUT_OF_VIEW;

  const { pageX = 0, pageY = 0 } = (await link.send(page, 'Page.getLayoutMetrics'))?.cssVisualViewport ?? {};
  // A code editor paints over its field, and a styled input lies under its label.
  const depth = node.properties.multiline
    ? 2
    : node.dom.tag === 'input' && 'checked' in node.properties
      ? 1
      : 0;
  const { id } = lineage(target).drop(depth).next().value ?? target;
  let cover: DomNode | undefined;
  for (const candidate of partsOf(area)) {
    const { x, y } = pointIn(candidate);
    const hit = await link.send(page, 'DOM.getNodeForLocation', {
      x: Math.round((x - viewport.bounds.x) / viewport.scale + pageX),
      y: Math.round((y - viewport.bounds.y) / viewport.scale + pageY),
    });
    const top = dom.get(hit?.backendNodeId ?? -1);
    if (lineage(top).some((each) => each.id === id)) return { area: candidate };
    cover ??= top;
  }
  return { obstacle: `${cover ? `a <${cover.tag}>` : 'another'} element lies over it` };
}
