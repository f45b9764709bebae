import type { XConnection } from '../../desktop/x-connection.ts';

/** Asks a window whether its main loop runs, as window managers do. Tk, SDL, GLFW, GTK and Qt answer. */
export class WindowPinger {
  readonly #display: XConnection;
  #sent = 0;
  #answered = 0;
  #hasAnswered = false;

  /** The display must be listening to its root window's children, since that is where answers go. */
  constructor(display: XConnection) {
    this.#display = display;
    display.client.on('event', ({ name, data }: { name: string; data?: number[] }) => {
      if (name === 'ClientMessage' && data?.[1] === this.#sent) {
        this.#answered = this.#sent;
        this.#hasAnswered = true;
      }
    });
  }

  get isWaiting(): boolean {
    return this.#hasAnswered && this.#answered < this.#sent;
  }

  /** Tk answers without promising to. Others that do not promise may take any such message for a request to quit. */
  async ping(window: number, isTk: boolean): Promise<void> {
    const display = this.#display;
    const [protocols, ping, promised] = await Promise.all([
      display.atom('WM_PROTOCOLS'),
      display.atom('_NET_WM_PING'),
      display.numbers(window, 'WM_PROTOCOLS'),
    ]);
    this.#answered = this.#sent;
    if (!promised.includes(ping) && !(isTk && promised.length > 0)) return;
    display.client.SendClientMessage(window, window, protocols, 32, [ping, ++this.#sent, window], 0);
  }
}
