import type { XConnection } from '../../desktop/x-connection.ts';

/** Asks a window whether its main loop runs, as window managers do. Tk, SDL, GLFW, GTK and Qt answer. */
export class WindowPinger {
  readonly #display: XConnection;
  #sent = 0;
  #answered = 0;

  /** The display must be listening to its root window's children, since that is where answers go. */
  constructor(display: XConnection) {
    this.#display = display;
    display.client.on('event', ({ name, data }: { name: string; data?: number[] }) => {
      if (name === 'ClientMessage' && data?.[1] === this.#sent) this.#answered = this.#sent;
    });
  }

  get isWaiting(): boolean {
    return this.#answered < this.#sent;
  }

  /** Asks nothing of a window that does not promise to answer, or has gone. */
  async ping(window: number): Promise<void> {
    const display = this.#display;
    const [protocols, ping, promised] = await Promise.all([
      display.atom('WM_PROTOCOLS'),
      display.atom('_NET_WM_PING'),
      display.numbers(window, 'WM_PROTOCOLS'),
    ]);
    this.#answered = this.#sent;
    if (!promised.includes(ping)) return;
    display.client.SendClientMessage(window, window, protocols, 32, [ping, ++this.#sent, window], 0);
  }
}
