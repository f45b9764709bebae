import type { Protocol } from 'devtools-protocol';
import type { DomNode } from './dom-snapshot.ts';

/** An object of the accessibility tree, joined to its element and that element's listeners. */
export interface PageNode {
  /** Empty for one that assistive tools skip. */
  role: string;
  name: string;
  value: string | undefined;
  properties: Partial<Record<string, unknown>>;
  dom: DomNode;
  /** The types of event that it listens for. */
  listens: string[];
  children: PageNode[];
}

export interface PageFacts {
  dom: Map<number, DomNode>;
  listeners: Map<number | undefined, { type: string }[]>;
  /** The accessibility tree of each local frame, by its id. */
  trees: Map<string, Protocol.Accessibility.AXNode[]>;
}

export function pageNodes(frameId: string, facts: PageFacts): PageNode[] {
  const tree = facts.trees.get(frameId) ?? [];
  const byId = new Map(tree.map((node) => [node.nodeId, node]));
  const join = (node: Protocol.Accessibility.AXNode | undefined): PageNode[] => {
    if (!node) return [];
    const children = (node.childIds ?? []).flatMap((id) => join(byId.get(id)));
    const dom = facts.dom.get(node.backendDOMNodeId ?? -1);
    if (!dom) return children;
    const isHidden = node.ignoredReasons?.some(
      ({ name }) => !/^(uninteresting|presentationalRole|emptyAlt)$/.test(name),
    );
    return [
      {
        role: node.ignored ? '' : String(node.role?.value),
        name: String(node.name?.value ?? '').trim(),
        value: node.value && String(node.value.value),
        properties: Object.fromEntries(node.properties?.map(({ name, value }) => [name, value.value]) ?? []),
        dom: isHidden ? { ...dom, bounds: undefined } : dom,
        listens: facts.listeners.get(dom.id)?.map(({ type }) => type) ?? [],
        children: dom.frameId && !isHidden ? pageNodes(dom.frameId, facts) : children,
      },
    ];
  };
  return join(tree[0]);
}

/** The nodes below `parent` that pass the test, parents first. */
export function findAll(
  parent: PageNode,
  test: (node: PageNode) => boolean,
  found: PageNode[] = [],
): PageNode[] {
  for (const child of parent.children) {
    if (test(child)) found.push(child);
    findAll(child, test, found);
  }
  return found;
}

/** Its accessible name, else its text. */
export function wordsOf(node: PageNode): string {
  return node.name || node.children.map(wordsOf).filter(Boolean).join(' ');
}
