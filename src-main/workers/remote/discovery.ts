import { randomUUID } from 'node:crypto';
import { UserError } from '../../model/user-error.ts';
import type { Slot, SlotPool } from '../pool/slot-pool.ts';
import { ANNOUNCE_EVERY_MS, MAX_MISSED, presence, RUNS, SAME_VERSION } from './messages.ts';
import type { Announcement, Presence } from './messages.ts';
import type { RemoteWorker } from './remote-worker.ts';
import { TestQueue } from './test-queue.ts';
import type { Notify, RedisTransport } from './transport.ts';

interface Machine {
  listed: RemoteWorker;
  /** Empty unless it is working. */
  slots: Slot[];
  missed: number;
}

/** Announces one run, and keeps a pool's slots in step with the machines that reply. */
export class Discovery {
  readonly #transport: RedisTransport;
  readonly #pool: SlotPool;
  readonly #announcement: Announcement;
  readonly #notify: Notify;
  readonly #queue: TestQueue;
  readonly #machines = new Map<string, Machine>();
  #timer: NodeJS.Timeout | undefined;

  constructor(transport: RedisTransport, pool: SlotPool, about: Omit<Announcement, 'run'>, notify: Notify) {
    this.#transport = transport;
    this.#pool = pool;
    this.#announcement = { run: randomUUID(), ...about };
    this.#notify = notify;
    this.#queue = new TestQueue(transport, this.#announcement.run, (id) => {
      const machine = this.#machines.get(id);
      if (machine) machine.listed.tests++;
    });
  }

  get workers(): RemoteWorker[] {
    return Array.from(this.#machines.values(), ({ listed }) => ({ ...listed }));
  }

  async open(): Promise<void> {
    await this.#transport.subscribe(this.#announcement.run, presence, (reply) => this.#hear(reply));
    this.#timer = setInterval(() => this.#announce(), ANNOUNCE_EVERY_MS);
    this.#announce();
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.#transport.publish(RUNS, { ...this.#announcement, over: true });
    await this.#queue.close();
  }

  /** Silence is counted in announcements, not by the clock, so that a run that was itself held up blames nobody. */
  #announce(): void {
    for (const machine of this.#machines.values()) {
      if (machine.listed.state === 'working' && ++machine.missed > MAX_MISSED) this.#dismiss(machine, 'left');
    }
    this.#transport.publish(RUNS, this.#announcement);
    void this.#queue.renew();
  }

  #hear({ machine: id, name, build, slots, failure }: Presence): void {
    const machine = this.#machines.get(id) ?? {
      listed: { name, slots, tests: 0, state: 'left' },
      slots: [],
      missed: 0,
    };
    this.#machines.set(id, machine);
    machine.missed = 0;
    const { state } = machine.listed;
    if (state === 'refused' || state === 'failed') return;
    if (failure) this.#fail(machine, failure);
    else if (slots === 0) this.#dismiss(machine, 'left');
    else if (build !== this.#announcement.build) this.#refuse(machine);
    else if (state === 'left') this.#admit(machine, slots);
  }

  /** A slot only stands for room on some machine. BullMQ decides which one takes a test. */
  #admit(machine: Machine, slots: number): void {
    Object.assign(machine.listed, { state: 'working', slots });
    machine.slots = Array.from({ length: slots }, (): Slot => ({
      run: (test, signal) => this.#queue.run(test, signal),
    }));
    for (const slot of machine.slots) this.#pool.add(slot);
  }

  #refuse({ listed }: Machine): void {
    listed.state = 'refused';
    this.#notify(
      `The worker ${listed.name} was refused: its program is another build. Give it the same files, command, ` +
        `environment and fixtures. ${SAME_VERSION}`,
    );
  }

  /** One broken machine must not end the run while there are others. */
  #fail(machine: Machine, { cause, remedy, output }: NonNullable<Presence['failure']>): void {
    this.#dismiss(machine, 'failed');
    const message = `The worker ${machine.listed.name} could not run a test. ${cause}`;
    if (this.#pool.capacity > 0) this.#notify(`${message} The run goes on without it.`);
    else this.#pool.close(new UserError(message, remedy, output));
  }

  #dismiss(machine: Machine, state: RemoteWorker['state']): void {
    for (const slot of machine.slots.splice(0)) this.#pool.remove(slot);
    machine.listed.state = state;
    if (!this.#machines.values().some(({ slots }) => slots.length > 0)) this.#queue.withdrawAll();
  }
}
