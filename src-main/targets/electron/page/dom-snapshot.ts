import type { Protocol } from 'devtools-protocol';
import type { Point, Rect } from '../../../model/geometry.ts';

export const SNAPSHOT_STYLES = ['cursor', 'position'];

export interface DomNode {
  /** Its backend id. */
  id: number;
  tag: string;
  parent: DomNode | undefined;
  /** Screen pixels. Absent if it is not laid out. */
  bounds?: Rect;
  cursor?: string;
  position?: string;
  /** The frame inside it, if that runs in the same process. */
  frameId?: string;
  attribute(name: string): string | undefined;
}

export function* lineage(node: DomNode | undefined): Generator<DomNode> {
  for (let each = node; each; each = each.parent) yield each;
}

/** The nodes of a page and its local frames, shadow roots included, by their backend ids. */
export function readSnapshot(
  { documents, strings }: Protocol.DOMSnapshot.CaptureSnapshotResponse,
  origin: Point,
): Map<number, DomNode> {
  const all = new Map<number, DomNode>();
  const owners = new Map<number, DomNode>();
  const text = (index: number | undefined) => strings[index ?? -1];
  for (const [document, { nodes, layout, scrollOffsetX = 0, scrollOffsetY = 0 }] of documents.entries()) {
    const owner = owners.get(document);
    const own: DomNode[] = [];
    for (const [index, id] of (nodes.backendNodeId ?? []).entries()) {
      const attribute = (name: string) => {
        const pairs = nodes.attributes?.[index] ?? [];
        const at = pairs.findIndex((each, place) => place % 2 === 0 && text(each) === name);
        return at < 0 ? undefined : (text(pairs[at + 1]) ?? '');
      };
      const tag = text(nodes.nodeName?.[index])?.toLowerCase() ?? '';
      const node = { id, tag, parent: own[nodes.parentIndex?.[index] ?? -1] ?? owner, attribute };
      own.push(node);
      all.set(id, node);
    }
    const corner = owner?.bounds ?? origin;
    for (const [box, index] of layout.nodeIndex.entries()) {
      const node = own[index];
      if (!node || node.bounds) continue;
      const [x = 0, y = 0, width = 0, height = 0] = layout.bounds[box]?.map(Math.round) ?? [];
      node.bounds = {
        x: Math.round(corner.x + x - scrollOffsetX),
        y: Math.round(corner.y + y - scrollOffsetY),
        width,
        height,
      };
      [node.cursor, node.position] = layout.styles[box]?.map(text) ?? [];
    }
    for (const [at, index] of (nodes.contentDocumentIndex?.index ?? []).entries()) {
      const [node, inner = -1] = [own[index], nodes.contentDocumentIndex?.value[at]];
      if (!node) continue;
      node.frameId = text(documents[inner]?.frameId);
      owners.set(inner, node);
    }
  }
  return all;
}
