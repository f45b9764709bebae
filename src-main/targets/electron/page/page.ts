import type { Protocol } from 'devtools-protocol';
import { descendants } from '../../../model/widget.ts';
import type { Cell, Handle, Widget, Wiring } from '../../../model/widget.ts';
import type { Aim } from '../../target.ts';
import type { Handles } from '../protocol/handles.ts';
import type { Address } from '../protocol/messages.ts';
import { keyOf } from '../protocol/link.ts';
import type { Link } from '../protocol/link.ts';
import { aimInPage, reveal } from './aim-in-page.ts';
import type { Scene, Viewport } from './aim-in-page.ts';
import { readSnapshot, SNAPSHOT_STYLES } from './dom-snapshot.ts';
import type { DomNode } from './dom-snapshot.ts';
import { wiringOf } from './listener-identities.ts';
import { OpenedLists } from './opened-lists.ts';
import { pageNodes } from './page-node.ts';
import { hasControls, PageWidgets } from './page-widgets.ts';
import type { Mark } from './page-widgets.ts';

const OBJECT_GROUP = 'rummage';

export interface PageContents {
  widgets: Widget[];
  /** The modal dialogs that the page draws itself, each as a group. */
  dialogs: Widget[];
}

/** Finds what an `<iframe>` shows from another process. */
export type PageIn = (owner: DomNode, host: Address) => Promise<Page | undefined>;

/** A page, or a frame with a process of its own. */
export class Page {
  readonly address: Address;
  readonly #link: Link;
  readonly #handles: Handles;
  readonly #pageIn: PageIn;
  readonly #wirings = new Map<Handle, Promise<Wiring | undefined>>();
  readonly #openedLists = new OpenedLists();
  #scene: Scene | undefined;
  #marks = new Map<Handle, Mark>();
  #remote = new Map<number, Page>();
  #underneath: Widget[] = [];

  constructor(link: Link, address: Address, handles: Handles, pageIn: PageIn) {
    this.#link = link;
    this.address = address;
    this.#handles = handles;
    this.#pageIn = pageIn;
  }

  async read(viewport: Viewport): Promise<PageContents> {
    const [link, page] = [this.#link, this.address];
    const [snapshot, listeners] = await Promise.all([
      link.send(page, 'DOMSnapshot.captureSnapshot', { computedStyles: SNAPSHOT_STYLES }),
      this.#readListeners(),
    ]);
    if (!snapshot) return { widgets: [], dialogs: [] };
    const frameIds = snapshot.documents.map(({ frameId }) => snapshot.strings[frameId] ?? '');
    const trees = frameIds.map(async (frameId) => {
      const tree = await link.send(page, 'Accessibility.getFullAXTree', { frameId });
      return [frameId, tree?.nodes ?? []] as const;
    });
    const dom = readSnapshot(snapshot, viewport.bounds);
    const remote = await this.#readRemoteFrames(dom, viewport);
    const [root] = pageNodes(frameIds[0] ?? '', { dom, listeners, trees: new Map(await Promise.all(trees)) });
    if (!root) return { widgets: [], dialogs: [] };

    // Backend ids start afresh in a new process, so they count only within one document.
    const document = `${keyOf(page)} ${root.dom.id} ${root.properties.url as string}`.replace(/#.*/, '');
    const builder = new PageWidgets({
      handleOf: ({ id }) => this.#handles.of(`${document} ${id}`),
      remote,
      opened: this.#openedLists.in(root, document),
    });
    const widgets = builder.of([root]);
    const { dialogs, popups, marks } = builder;
    await Promise.all(
      descendants({ children: [...widgets, ...dialogs, ...popups] }).map(async (widget) => {
        const mark = marks.get(widget.handle);
        if (mark && (widget.role === 'button' || widget.role === 'menu-item'))
          widget.wiring = await this.#wiring(widget.handle, listeners.get(mark.node.dom.id));
      }),
    );
    this.#scene = { link, page, viewport, dom };
    this.#marks = marks;
    // A page hides the rest of itself from screen readers while a dialog or a menu is open.
    if (dialogs.length + popups.length === 0 || hasControls(widgets)) this.#underneath = widgets;
    dialogs.at(-1)?.children.push(...popups.splice(0));
    return { widgets: [...this.#underneath, ...popups], dialogs };
  }

  markOf(widget: Handle): Mark | undefined {
    return (
      this.#marks.get(widget) ??
      this.#remote
        .values()
        .map((frame) => frame.markOf(widget))
        .find(Boolean)
    );
  }

  async aim(widget: Handle, part: number | Cell | undefined, viewport = this.#scene?.viewport): Promise<Aim> {
    const scene = this.#scene && viewport && { ...this.#scene, viewport };
    const mark = this.#marks.get(widget);
    if (scene && mark) return aimInPage(scene, mark, part);
    const [owner, frame] = this.#remote.entries().find(([, each]) => each.markOf(widget)) ?? [];
    const bounds = scene && owner !== undefined && (await reveal(scene, owner));
    return frame && bounds
      ? frame.aim(widget, part, { ...scene.viewport, bounds })
      : { obstacle: 'it has gone' };
  }

  async #readListeners(): Promise<Map<number | undefined, Protocol.DOMDebugger.EventListener[]>> {
    const [link, page] = [this.#link, this.address];
    void link.send(page, 'Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP });
    const document = await link.send(page, 'Runtime.evaluate', {
      expression: 'document',
      objectGroup: OBJECT_GROUP,
    });
    const objectId = document?.result.objectId ?? '';
    const found = await link.send(page, 'DOMDebugger.getEventListeners', {
      objectId,
      depth: -1,
      pierce: true,
    });
    return Map.groupBy(found?.listeners ?? [], ({ backendNodeId }) => backendNodeId);
  }

  #wiring(widget: Handle, listeners: Protocol.DOMDebugger.EventListener[] = []): Promise<Wiring | undefined> {
    const wiring = this.#wirings.get(widget) ?? wiringOf(this.#link, this.address, listeners);
    this.#wirings.set(widget, wiring);
    return wiring;
  }

  async #readRemoteFrames(dom: Map<number, DomNode>, viewport: Viewport): Promise<Map<number, Widget[]>> {
    const [pages, widgets] = [new Map<number, Page>(), new Map<number, Widget[]>()];
    for (const owner of dom.values()) {
      const { id, tag, frameId, bounds } = owner;
      if (tag !== 'iframe' || frameId !== undefined || !bounds) continue;
      const frame = await this.#pageIn(owner, this.address);
      if (!frame) continue;
      const contents = await frame.read({ ...viewport, bounds });
      pages.set(id, frame);
      widgets.set(id, [...contents.widgets, ...contents.dialogs]);
    }
    this.#remote = pages;
    return widgets;
  }
}
