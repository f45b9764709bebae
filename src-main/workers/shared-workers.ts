import { buildWithChecks } from '../model/check.ts';
import type { ProgramInfo } from '../model/executor.ts';
import type { ToolkitName } from '../model/program.ts';
import type { TestCase, TestResult } from '../model/test.ts';
import type { Notify, RedisTransport } from './remote/transport.ts';
import { queueAddress, type QueueAddress } from './remote/queue-address.ts';
import type { RemoteWorker } from './remote/remote-worker.ts';
import type { Discovery } from './remote/discovery.ts';
import { SlotPool } from './pool/slot-pool.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { LocalWorkers } from './local/local-workers.ts';
import { identifyBuild } from './identify-build.ts';
import type { Workers } from './workers.ts';

export interface SharedQueue {
  url: string;
  notify: Notify;
}

/** The workers on this machine, if any, together with those that a queue brings. */
export class SharedWorkers implements Workers {
  readonly #local: LocalWorkers;
  readonly #pool = new SlotPool();
  readonly #closing = new AbortController();
  readonly #opened: Promise<void>;
  #transport: RedisTransport | undefined;
  #discovery: Discovery | undefined;

  constructor(settings: WorkerSettings, count: number, { url, notify }: SharedQueue) {
    const address = queueAddress(url);
    this.#local = new LocalWorkers(settings, count);
    this.#opened = this.#open(settings, address, notify).catch((error: unknown) => this.#pool.close(error));
  }

  /** Never nought, so that a run hands over a test, which then waits for a worker. */
  get capacity(): number {
    return Math.max(1, this.#local.capacity, this.#pool.capacity);
  }

  get toolkit(): ToolkitName | undefined {
    return this.#local.toolkit;
  }

  get remote(): RemoteWorker[] {
    return this.#discovery?.workers ?? [];
  }

  run(test: TestCase, signal?: AbortSignal): Promise<TestResult> {
    return this.#pool.run(test, signal);
  }

  describe(): Promise<ProgramInfo> {
    return this.#local.describe();
  }

  watch(...listener: Parameters<LocalWorkers['watch']>): () => void {
    return this.#local.watch(...listener);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#pool.close();
    await this.#opened;
    await Promise.all([this.#local.close(), this.#discovery?.close()]);
    this.#transport?.close();
  }

  async #open(
    { program, checks, ...settings }: WorkerSettings,
    address: QueueAddress,
    notify: Notify,
  ): Promise<void> {
    // A run without a queue should not wait for BullMQ to load.
    const { RedisTransport } = await import('./remote/transport.ts');
    const { Discovery } = await import('./remote/discovery.ts');
    this.#transport = await RedisTransport.open(address, notify);
    const { loaded, build } = await identifyBuild(program, this.#closing.signal);
    this.#local.assume(loaded);
    for (let slot = 0; slot < this.#local.capacity; slot++) {
      this.#pool.add({ run: (test, signal) => this.#local.run(test, signal) });
    }
    this.#discovery = new Discovery(
      this.#transport,
      this.#pool,
      { build: buildWithChecks(await build(), checks), settings },
      notify,
    );
    await this.#discovery.open();
    if (this.#local.capacity === 0) notify(`Tests run only on workers that join at ${address.shown}.`);
  }
}
