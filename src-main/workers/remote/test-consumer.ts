import { type Job, WaitingError, Worker } from 'bullmq';
import type { Executor } from '../../model/executor.ts';
import { UserError } from '../../model/user-error.ts';
import { WorkerLostError } from '../../model/worker-lost-error.ts';
import { type Presence, SAME_VERSION, testReply, type TestReply, testRequest } from './messages.ts';
import { RunKeys } from './run-keys.ts';
import { ignore, type RedisTransport } from './transport.ts';

/** A machine that has not renewed a job's lock for this long has died, and the job goes to another. */
const LOCK_MS = 6000;
const STALL_CHECK_MS = 2000;
const MAX_STALLS = 2;
const RETRY_MS = 1000;

/** Its workers tell of each event and line only once, until they are made to forget. */
export interface MachineExecutor extends Omit<Executor, 'describe'> {
  forgetDiscoveries(): void;
}

type Failure = NonNullable<Presence['failure']>;

function failureOf(error: unknown): Failure {
  if (error instanceof UserError) return { cause: error.message, remedy: error.remedy, output: error.output };
  return { cause: String(error), remedy: 'Run `rummage doctor` on that machine.' };
}

/** A machine's end of a run's BullMQ queue. */
export class TestConsumer {
  readonly #transport: RedisTransport;
  readonly #keys: RunKeys;
  readonly #machine: string;
  readonly #executor: MachineExecutor;
  readonly #worker: Worker;
  #resultsLost = 0;
  #stopping: Promise<void> | undefined;
  /** Why this machine takes no more tests. */
  failure: Failure | undefined;

  constructor(transport: RedisTransport, run: string, machine: string, executor: MachineExecutor) {
    this.#transport = transport;
    this.#keys = new RunKeys(transport, run);
    this.#machine = machine;
    this.#executor = executor;
    this.#worker = new Worker(run, (job, token, signal) => this.#process(job, token, signal), {
      ...transport.options,
      concurrency: executor.capacity,
      lockDuration: LOCK_MS,
      stalledInterval: STALL_CHECK_MS,
      maxStalledCount: MAX_STALLS,
      runRetryDelay: RETRY_MS,
      drainDelay: 1,
    })
      .on('error', transport.report)
      .on('lockRenewalFailed', (jobIds) => jobIds.forEach((jobId) => this.cancel(jobId)));
  }

  cancel(jobId: string): void {
    this.#worker.cancelJob(jobId);
  }

  /** Puts its unfinished tests back. A run that has only gone silent may come back, so its keys are left to expire. */
  async close(isRunOver: boolean): Promise<void> {
    await Promise.all([this.#transport.whileUp(this.#stop()), this.#executor.close()]);
    await (isRunOver ? this.#keys.delete() : this.#transport.whileUp(this.#keys.renew()));
  }

  #stop(): Promise<void> {
    this.#stopping ??= this.#worker.close(!this.#transport.isUp).catch(ignore);
    this.#worker.cancelAllJobs();
    return this.#stopping;
  }

  async #process(job: Job, token?: string, signal?: AbortSignal): Promise<TestReply> {
    void this.#keys.renew();
    try {
      if (!this.#stopping) return await this.#run(job.data, signal);
    } catch (error) {
      if (signal?.aborted && !this.#stopping) throw error;
      if (!this.#stopping) this.failure = failureOf(error);
      void this.#stop();
    }
    await job.moveToWait(token);
    throw new WaitingError();
  }

  async #run(data: unknown, signal?: AbortSignal): Promise<TestReply> {
    const { data: request } = testRequest.safeParse(data);
    if (!request) throw new UserError('The test was malformed.', SAME_VERSION);
    if (request.resultsLost > this.#resultsLost) {
      this.#resultsLost = request.resultsLost;
      this.#executor.forgetDiscoveries();
    }
    try {
      const reply = { machine: this.#machine, result: await this.#executor.run(request.test, signal) };
      // Checked here as well as by the run, since only here is it known which machine must stop.
      if (!testReply.safeParse(reply).success) throw new UserError('Its result was malformed.', SAME_VERSION);
      return reply;
    } catch (error) {
      if (!(error instanceof WorkerLostError)) throw error;
      // The test is to blame only if the program still starts. Otherwise this machine would fail every test.
      await this.#executor.run({ steps: [], strict: true }, signal);
      return { lost: failureOf(error), step: error.step };
    }
  }
}
