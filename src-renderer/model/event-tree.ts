import type { GuiEvent } from '../../src-main/model/event.ts';
import type { ModelIndex } from './model-index.ts';

/** A window, a part of an id such as `Toolbar`, or an event. A menu is an event with children. */
export interface TreeNode {
  key: string;
  label: string;
  level: number;
  window: string;
  parent: TreeNode | undefined;
  children: Map<string, TreeNode>;
  event?: GuiEvent;
  /** The events below it. */
  size: number;
}

export interface Tree {
  roots: TreeNode[];
  byEvent: Map<string, TreeNode>;
}

/** The events by window, then by the parts of their ids. */
export function treeOf(events: GuiEvent[], index: ModelIndex): Tree {
  const roots = new Map<string, TreeNode>();
  const byEvent = new Map<string, TreeNode>();
  for (const event of events) {
    const { id, window } = event;
    const childOf = (parent: TreeNode | undefined, part: string) => {
      const siblings = parent?.children ?? roots;
      const [key, level] = [`${parent?.key ?? ''}\n${part}`, (parent?.level ?? 0) + 1];
      const label = parent ? part : index.titleOf(part);
      const node: TreeNode = siblings.get(part) ?? {
        key,
        label,
        level,
        window,
        parent,
        children: new Map(),
        size: 0,
      };
      siblings.set(part, node);
      if (parent) parent.size++;
      return node;
    };
    const parts = (id.startsWith(`${window}/`) ? id.slice(window.length + 1) : id).split('/');
    const node = parts.reduce(childOf, childOf(undefined, window));
    node.event = event;
    byEvent.set(id, node);
  }
  return { roots: [...roots.values()], byEvent };
}

export function visibleRows(nodes: Iterable<TreeNode>, isOpen: (node: TreeNode) => boolean): TreeNode[] {
  return [...nodes].flatMap((node) => [
    node,
    ...(isOpen(node) ? visibleRows(node.children.values(), isOpen) : []),
  ]);
}
