import { Queue, QueueEvents } from 'bullmq';
import type { TestCase, TestResult } from '../../model/test.ts';
import { WorkerLostError } from '../../model/worker-lost-error.ts';
import { CANCELLATIONS, MAX_MISSED, SAME_VERSION, testReply, type TestRequest } from './messages.ts';
import { RunKeys } from './run-keys.ts';
import { ignore, type RedisTransport } from './transport.ts';

/** Results travel as events, of which a job makes about five. */
const KEPT_EVENTS = 2500;

interface Pending extends PromiseWithResolvers<TestResult | undefined> {
  /** How many times running Redis has not had its job. */
  missed: number;
}

/** The run's end of its BullMQ queue. A test is a job, and BullMQ hands on the job of a machine that has died. */
export class TestQueue {
  readonly #transport: RedisTransport;
  readonly #keys: RunKeys;
  readonly #queue: Queue<TestRequest>;
  readonly #events: QueueEvents;
  readonly #onResult: (machine: string) => void;
  readonly #pending = new Map<string, Pending>();
  #jobs = 0;
  #resultsLost = 0;

  constructor(transport: RedisTransport, run: string, onResult: (machine: string) => void) {
    this.#transport = transport;
    this.#keys = new RunKeys(transport, run);
    this.#onResult = onResult;
    this.#queue = new Queue<TestRequest>(run, {
      ...transport.options,
      streams: { events: { maxLen: KEPT_EVENTS } },
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    }).on('error', ignore);
    this.#events = new QueueEvents(run, { ...transport.options, lastEventId: '0' })
      .on('error', ignore)
      .on('stalled', () => this.#resultsLost++)
      .on('completed', ({ jobId, returnvalue }) => this.#hearReply(jobId, returnvalue))
      .on('failed', ({ jobId, failedReason }) => {
        const remedy = 'Run `rummage doctor` on the other machines.';
        this.#take(jobId)?.reject(new WorkerLostError('No machine finished the test.', remedy, failedReason));
      });
  }

  /** Resolves with nothing if the job was withdrawn, or Redis lost it. */
  run(test: TestCase, signal: AbortSignal): Promise<TestResult | undefined> {
    const jobId = `${this.#queue.name}-${++this.#jobs}`;
    const pending = { ...Promise.withResolvers<TestResult | undefined>(), missed: 0 };
    this.#pending.set(jobId, pending);
    this.#queue
      .add('test', { test, resultsLost: this.#resultsLost }, { jobId })
      .then(() => this.#keys.renew([jobId]), this.#transport.report);
    const withdraw = () => this.#withdraw(jobId);
    signal.addEventListener('abort', withdraw);
    return pending.promise.finally(() => signal.removeEventListener('abort', withdraw));
  }

  /** Keeps the keys from expiring, and gives up the jobs that Redis has lost with its data. */
  async renew(): Promise<void> {
    for (const jobId of await this.#keys.renew([...this.#pending.keys()])) {
      const pending = this.#pending.get(jobId);
      // A finished job is gone too, while its result is still on the way.
      if (pending && ++pending.missed >= MAX_MISSED) this.#withdraw(jobId);
    }
  }

  withdrawAll(): void {
    for (const jobId of this.#pending.keys()) this.#withdraw(jobId);
  }

  async close(): Promise<void> {
    this.withdrawAll();
    // The first wait is for the queue's own first write, which would otherwise follow the deletion.
    await this.#transport.whileUp(this.#queue.waitUntilReady().catch(ignore));
    await this.#transport.whileUp(Promise.allSettled([this.#events.close(), this.#queue.close()]));
    await this.#keys.delete();
  }

  #take(jobId: string): Pending | undefined {
    const pending = this.#pending.get(jobId);
    this.#pending.delete(jobId);
    return pending;
  }

  #withdraw(jobId: string): void {
    const pending = this.#take(jobId);
    if (!pending) return;
    this.#resultsLost++;
    // Removing stops a job that waits, and the message one that runs.
    this.#queue.remove(jobId).catch(ignore);
    this.#transport.publish(CANCELLATIONS, { jobId });
    pending.resolve(undefined);
  }

  #hearReply(jobId: string, value: unknown): void {
    const pending = this.#take(jobId);
    if (!pending) return;
    const { data: reply = { lost: { cause: 'A result was malformed.', remedy: SAME_VERSION } } } =
      testReply.safeParse(value);
    if ('result' in reply) {
      this.#onResult(reply.machine);
      pending.resolve(reply.result);
    } else {
      const { lost, step } = reply;
      pending.reject(Object.assign(new WorkerLostError(lost.cause, lost.remedy, lost.output), { step }));
    }
  }
}
