import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ProbeConnection } from './probe-connection.ts';
import { listenForPipes, listenOnLoopback } from './probe-listeners.ts';
import type { ProbeListener } from './probe-listeners.ts';

/** What passes between a worker and its program's probes, by way of a folder that only they can see. */
export class ProbeChannel {
  readonly #folder: string;
  #listener: ProbeListener | undefined;

  private constructor(folder: string, listener: ProbeListener) {
    this.#folder = folder;
    this.#listener = listener;
  }

  static async open(folder: string, { unconfined }: { unconfined: boolean }): Promise<ProbeChannel> {
    return new ProbeChannel(folder, unconfined ? await listenOnLoopback(folder) : listenForPipes(folder));
  }

  /** A connection for each JVM that has shown its first window since the last call. */
  accept(): ProbeConnection[] {
    return this.#listener?.accept() ?? [];
  }

  /** A JVM that is shutting down cannot reply, so the probe leaves a file. One that is killed outright leaves none. */
  wasSignalled(): boolean | undefined {
    if (existsSync(join(this.#folder, 'signalled'))) return true;
    return existsSync(join(this.#folder, 'exited')) ? false : undefined;
  }

  close(): void {
    this.#listener?.close();
    this.#listener = undefined;
  }
}
