import { randomUUID } from 'node:crypto';
import type { Announcement, Presence, SharedSettings } from './messages.ts';
import { type MachineExecutor, TestConsumer } from './test-consumer.ts';
import type { RedisTransport } from './transport.ts';

/** This machine, as `rummage worker` lends it. */
export interface WorkerMachine {
  name: string;
  slots: number;
  /** Asked anew for each run, since the program may have been built again meanwhile. */
  build(): Promise<string>;
  openExecutor(settings: SharedSettings): MachineExecutor;
}

/** A machine's part in one run. Each has workers of its own, so that a new run is told everything afresh. */
export class Membership {
  readonly #transport: RedisTransport;
  readonly #run: string;
  readonly #self: Presence;
  readonly #consumer: TestConsumer | undefined;

  /** With another build than the run's it only replies to announcements, so that the run can say why it stays out. */
  constructor(transport: RedisTransport, machine: WorkerMachine, build: string, about: Announcement) {
    const id = randomUUID();
    const executor = build === about.build ? machine.openExecutor(about.settings) : undefined;
    this.#transport = transport;
    this.#run = about.run;
    this.#self = { machine: id, name: machine.name, build, slots: executor?.capacity ?? machine.slots };
    this.#consumer = executor && new TestConsumer(transport, about.run, id, executor);
  }

  get isAccepted(): boolean {
    return this.#consumer !== undefined;
  }

  reply(): void {
    this.#transport.publish(this.#run, {
      ...this.#self,
      failure: this.#consumer?.failure,
    } satisfies Presence);
  }

  cancel(jobId: string): void {
    this.#consumer?.cancel(jobId);
  }

  async end(isRunOver: boolean): Promise<void> {
    this.#transport.publish(this.#run, { ...this.#self, slots: 0 } satisfies Presence);
    await this.#consumer?.close(isRunOver);
  }
}
