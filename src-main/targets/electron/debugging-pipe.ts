import type { Duplex } from 'node:stream';
import type { Protocol } from 'devtools-protocol';
import type { ManagedWindow, WindowStack } from '../../desktop/window-stack.ts';
import type { Address, Commands, MainState, Message, WindowState } from './protocol/messages.ts';
import { MAIN } from './protocol/link.ts';
import type { Link } from './protocol/link.ts';

export interface PipeParts {
  /** The program's descriptors 3 and 4. */
  pipes: Duplex[];
  link: Link;
  stack: WindowStack;
  opening: Commands;
  roots: string[];
}

type Wire = Omit<Message, keyof Address> & { sessionId?: string };
type Measures = Record<'x' | 'y' | 'width' | 'height' | 'scale', number> & {
  url: string;
  isLoading: boolean;
};

const MEASURE = `({ x: screenX, y: screenY, width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio,
  scale: devicePixelRatio, url: location.href, isLoading: document.readyState !== 'complete' })`;
/** How far a page's own idea of its window may be from the display's. */
const SLACK_PIXELS = 50;

/** Stands in for the hook where fuses keep it out, with what Chromium's own debugging pipe can reach. */
export class DebuggingPipe {
  readonly #parts: PipeParts;
  readonly #addresses = new Map<string | undefined, Address>();
  /** The session of each page, by the number that it goes by. */
  readonly #sessions = new Map<number, string>();

  constructor(parts: PipeParts) {
    const { link, pipes } = parts;
    this.#parts = parts;
    let rest = '';
    pipes[1]?.setEncoding('utf8').on('close', () => link.disconnect());
    pipes[1]?.on('data', (text: string) => {
      const messages = text.split('\0');
      messages[0] = rest + (messages[0] ?? '');
      rest = messages.pop() ?? '';
      for (const message of messages) this.#hear(JSON.parse(message) as Wire);
    });
  }

  open(): void {
    const filter = [{ type: 'page' }];
    this.#write({
      id: 0,
      method: 'Target.setAutoAttach',
      params: { autoAttach: true, waitForDebuggerOnStart: true, flatten: true, filter },
    });
  }

  #write(message: Wire): void {
    this.#parts.pipes[0]?.write(`${JSON.stringify(message)}\0`);
  }

  #hear({ sessionId, ...message }: Wire): void {
    const { link } = this.#parts;
    if (!link.isConnected) {
      link.connect((command) => void this.#deliver(command));
      link.receive({ ...MAIN, method: 'Rummage.fused' });
    }
    const from = this.#addresses.get(sessionId) ?? MAIN;
    const { method, params } = message;
    if (method === 'Target.attachedToTarget')
      this.#adopt(params as Protocol.Target.AttachedToTargetEvent, from);
    if (method === 'Inspector.targetCrashed') {
      link.receive({ ...from, method: 'Rummage.lost', params: { reason: 'crashed' } });
    } else if (method === 'Target.detachedFromTarget' && from === MAIN) {
      const page = this.#addresses.get((params as Protocol.Target.DetachedFromTargetEvent).sessionId) ?? MAIN;
      this.#sessions.delete(page.contents);
      link.receive({ ...page, method: 'Rummage.closed' });
    } else if (from !== MAIN) link.receive({ ...from, ...message });
  }

  #adopt({ sessionId }: Protocol.Target.AttachedToTargetEvent, parent: Address): void {
    const { link, opening } = this.#parts;
    const address =
      parent === MAIN ? { contents: this.#addresses.size + 1 } : { ...parent, frame: sessionId };
    this.#addresses.set(sessionId, address);
    if (parent !== MAIN) return;
    this.#sessions.set(address.contents, sessionId);
    for (const [method, params] of opening) void link.sendAny(address, method, params);
    void link.send(address, 'Runtime.runIfWaitingForDebugger');
  }

  async #deliver({ contents, frame, ...command }: Message): Promise<void> {
    const { id, method, params } = command;
    const reply = (result?: unknown) => this.#parts.link.receive({ contents, id, result });
    const sessionId = frame ?? this.#sessions.get(contents);
    if (method === 'Rummage.state') reply(await this.#state());
    else if (sessionId === undefined) reply();
    else if (method === 'Rummage.read') {
      reply(
        await this.#evaluate(contents, `fetch(${JSON.stringify(params)}.url).then((reply) => reply.text())`),
      );
    } else this.#write({ ...command, sessionId });
  }

  async #evaluate(contents: number, expression: string): Promise<unknown> {
    const options = { expression, returnByValue: true, awaitPromise: true, silent: true };
    return (await this.#parts.link.send({ contents }, 'Runtime.evaluate', options))?.result.value;
  }

  async #state(): Promise<MainState> {
    const measured = this.#sessions.keys().map(async (contents) => {
      const measures = (await this.#evaluate(contents, MEASURE)) as Measures | undefined;
      return measures ? [{ ...measures, contents }] : [];
    });
    const pages = (await Promise.all(measured)).flat();
    const { windows } = await this.#parts.stack.read();
    return {
      roots: this.#parts.roots,
      loading: pages.flatMap(({ isLoading, contents }) => (isLoading ? contents : [])),
      windows: windows.flatMap((window) => windowWith(pages, window)),
    };
  }
}

/** A page fills its window, but for a menu bar at the top. */
function windowWith(pages: (Measures & Address)[], { id, content }: ManagedWindow): WindowState[] {
  const distanceOf = (page: Measures) =>
    Math.max(...(['x', 'y', 'width', 'height'] as const).map((side) => Math.abs(page[side] - content[side])));
  const [page] = pages
    .filter((each) => distanceOf(each) < SLACK_PIXELS)
    .sort((a, b) => distanceOf(a) - distanceOf(b));
  if (!page) return [];
  const height = Math.round(page.height);
  const bounds = { ...content, y: content.y + content.height - height, height };
  return [
    {
      id,
      showsMenuBar: false,
      views: [{ contents: page.contents, url: page.url, bounds, scale: page.scale, hasContextMenu: false }],
    },
  ];
}
