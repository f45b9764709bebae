import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ProbeConnection } from './probe-connection.ts';
import { listenForPipes, listenOnLoopback } from './probe-listeners.ts';
import type { ProbeListener } from './probe-listeners.ts';

/** What passes between a worker and its program's probes, by way of a folder that only they can see. */
export class ProbeChannel {
  readonly #folder: string;
  readonly #holdFile: string;
  #listener: ProbeListener | undefined;

  private constructor(folder: string, listener: ProbeListener) {
    this.#folder = folder;
    this.#holdFile = join(folder, 'hold');
    this.#listener = listener;
  }

  static async open(folder: string, { unconfined }: { unconfined: boolean }): Promise<ProbeChannel> {
    return new ProbeChannel(folder, unconfined ? await listenOnLoopback(folder) : listenForPipes(folder));
  }

  /** A connection for each JVM that has shown its first window since the last call. */
  accept(): ProbeConnection[] {
    return this.#listener?.accept() ?? [];
  }

  /** The probe keeps the program's main method waiting for as long as this file exists. */
  hold(): void {
    writeFileSync(this.#holdFile, '');
  }

  release(): void {
    rmSync(this.#holdFile, { force: true });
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
