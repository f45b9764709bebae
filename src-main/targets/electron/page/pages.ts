import type { Handle } from '../../../model/widget.ts';
import type { Handles } from '../protocol/handles.ts';
import type { Address, Commands } from '../protocol/messages.ts';
import type { Link } from '../protocol/link.ts';
import type { DomNode } from './dom-snapshot.ts';
import { PENDING_TIMERS } from './page-timers.ts';
import { Page } from './page.ts';

/**
 * Resolves after the page's next frame, having let short transitions end at once. A covered page
 * gets no frames, and may get no timers either.
 */
const NEXT_FRAME = `document.hidden || new Promise((resolve) => {
  setTimeout(function rummageFrame() { resolve(); }, 100);
  requestAnimationFrame(() => setTimeout(() => {
    const brief = document.getAnimations().filter(({ effect, playState }) =>
      playState === 'running' && effect?.getComputedTiming().endTime <= 1000);
    brief.forEach((animation) => animation.finish());
    if (brief.length > 0) requestAnimationFrame(() => setTimeout(resolve));
    else resolve();
  }));
})`;

/** Every page of the program, and every frame with a process of its own. */
export class Pages {
  readonly #link: Link;
  readonly #handles: Handles;
  readonly #pages = new Map<number, Page>();
  readonly #frames = new Map<string, Page>();

  constructor(link: Link, handles: Handles, opening: Commands) {
    this.#link = link;
    this.#handles = handles;
    link.on('Target.attachedToTarget', ({ sessionId, targetInfo }, { contents }) => {
      const address = { contents, frame: sessionId };
      this.#frames.set(targetInfo.targetId, this.#open(address));
      for (const [method, params] of opening) void link.sendAny(address, method, params);
    });
    link.on('Target.detachedFromTarget', ({ sessionId }) => this.#drop(({ frame }) => frame === sessionId));
    link.on('Rummage.closed', (_, closed) => this.#drop(({ contents }) => contents === closed.contents));
  }

  get all(): Page[] {
    return [...this.#pages.values(), ...this.#frames.values()];
  }

  of(contents: number): Page {
    const page = this.#pages.get(contents) ?? this.#open({ contents });
    this.#pages.set(contents, page);
    return page;
  }

  holderOf(widget: Handle): Page | undefined {
    return this.#pages.values().find((page) => page.markOf(widget));
  }

  async nextFrame(shown: number[]): Promise<void> {
    const pages = shown.map((contents) => this.of(contents));
    await Promise.all(
      pages.map(({ address }) =>
        this.#link.send(address, 'Runtime.evaluate', {
          expression: NEXT_FRAME,
          awaitPromise: true,
          silent: true,
        }),
      ),
    );
  }

  /** An id for each timer that these pages have set and that has yet to fire. */
  async timers(shown: number[]): Promise<string[]> {
    const ask = async (contents: number) => {
      const question = { expression: PENDING_TIMERS, returnByValue: true, silent: true };
      const answer = await this.#link.send({ contents }, 'Runtime.evaluate', question);
      const ids: unknown = answer?.result.value;
      return Array.isArray(ids) ? ids.map((id) => `timer ${contents} ${String(id)}`) : [];
    };
    return (await Promise.all(shown.map(ask))).flat();
  }

  #open(address: Address): Page {
    // This keeps the accessibility tree up to date, where each reading would build it anew.
    void this.#link.send(address, 'Accessibility.enable');
    return new Page(this.#link, address, this.#handles, (owner, host) => this.#pageIn(owner, host));
  }

  async #pageIn({ id, parent }: DomNode, host: Address): Promise<Page | undefined> {
    if (parent?.tag !== 'webview') {
      const owner = await this.#link.send(host, 'DOM.describeNode', { backendNodeId: id });
      return this.#frames.get(owner?.node.frameId ?? '');
    }
    const element = await this.#link.send(host, 'DOM.resolveNode', { backendNodeId: parent.id });
    const guest = await this.#link.send(host, 'Runtime.callFunctionOn', {
      objectId: element?.object.objectId,
      functionDeclaration: 'function () { return this.getWebContentsId(); }',
      silent: true,
    });
    return guest?.result.type === 'number' ? this.of(guest.result.value as number) : undefined;
  }

  #drop(isGone: (address: Address) => boolean): void {
    for (const pages of [this.#pages, this.#frames] as Map<unknown, Page>[]) {
      for (const [key, { address }] of pages) if (isGone(address)) pages.delete(key);
    }
  }
}
