import { lineage } from './dom-snapshot.ts';
import type { DomNode } from './dom-snapshot.ts';
import { findAll } from './page-node.ts';
import type { PageNode } from './page-node.ts';

/** How far up from a menu its positioned wrapper may be. */
const WRAPPERS = 4;

function floats(list: DomNode): boolean {
  for (const node of lineage(list).take(WRAPPERS)) {
    if (node.tag === 'dialog' || node.attribute('role')?.endsWith('dialog')) return false;
    if (node.position === 'absolute' || node.position === 'fixed') return true;
  }
  return false;
}

/**
 * Tells the menus and drop-downs that a page has opened from the lists that are part of it. Rummage
 * presses Escape until an open one has gone, so in doubt a list is part of the page.
 */
export class OpenedLists {
  #document: string | undefined;
  /** The lists that were there, and not open, at the last reading. */
  #standing = new Set<number>();

  in(root: PageNode, document: string): Set<PageNode> {
    const lists = findAll(root, ({ role }) => role === 'menu' || role === 'listbox');
    const hasOpener =
      findAll(root, ({ properties }) => properties.expanded === true && 'hasPopup' in properties).length > 0;
    const opened = lists.filter(
      ({ role, dom }) =>
        document === this.#document &&
        !this.#standing.has(dom.id) &&
        floats(dom) &&
        (role === 'menu' || hasOpener),
    );
    this.#document = document;
    this.#standing = new Set(lists.filter((list) => !opened.includes(list)).map(({ dom }) => dom.id));
    return new Set(opened);
  }
}
