import { basename } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import { entryPoint } from '../installation.ts';
import type { Step } from '../model/event.ts';
import type { Snapshot } from '../model/snapshot.ts';
import { UserError } from '../model/user-error.ts';
import type { ChoiceSource } from './choices.ts';
import { placeIn } from './place.ts';
import type { CheckInfo, CheckOutcome, HostFunctions, ThreadFunctions } from './protocol.ts';

/** How long the tester's code may run between two steps. */
const CHECK_LIMIT_MS = 5000;
const LOAD_LIMIT_MS = 20_000;

export interface CheckHost {
  snapshot(): Snapshot;
  /** Gives why the step could not be done, if it could not. */
  perform(step: Step): Promise<string | undefined>;
}

/** Runs the tester's checks on a thread of their own, so that one which never ends can be ended. */
export class CheckThread {
  checks: CheckInfo[] = [];
  /** Why the thread has ended. */
  #ending: { place: string | undefined; cause: string } | undefined;
  readonly #thread = new Worker(entryPoint('checks/thread-main'));
  readonly #rpc: BirpcReturn<ThreadFunctions, HostFunctions>;
  #perform: HostFunctions['perform'] = () => Promise.resolve('The check had already ended.');
  #timer: NodeJS.Timeout | undefined;

  private constructor() {
    this.#thread.on('error', (error) => this.#end(String(error), placeIn(error)));
    this.#thread.on('exit', () => this.#end('It ended its own thread.'));
    this.#rpc = createBirpc<ThreadFunctions, HostFunctions>(
      { perform: (step) => this.#perform(step) },
      {
        post: (message: object) => this.#thread.postMessage(message),
        on: (receive) => void this.#thread.on('message', receive),
        eventNames: ['show'],
        timeout: -1,
      },
    );
  }

  /** Throws a `UserError` with the file and line if the checks cannot be loaded. */
  static async open(path: string): Promise<CheckThread> {
    const thread = new CheckThread();
    thread.#allow(LOAD_LIMIT_MS);
    const loaded = await thread.#rpc.load(path).catch(() => ({ mistake: thread.#mistake(basename(path)) }));
    clearTimeout(thread.#timer);
    if ('checks' in loaded && loaded.checks.length > 0) return Object.assign(thread, loaded);
    thread.close();
    throw 'mistake' in loaded
      ? new UserError(loaded.mistake, `Mend the checks in ${path}.`)
      : new UserError(`${path} exports no check.`, 'Write: export const name = invariant((app) => { … });');
  }

  get hasEnded(): boolean {
    return this.#ending !== undefined;
  }

  /** Rejects only with what the host's own `perform` threw. */
  async run({ name, place }: CheckInfo, source: ChoiceSource, host: CheckHost): Promise<CheckOutcome> {
    let step: Promise<unknown> | undefined;
    const resume = () => {
      this.#rpc.show(host.snapshot()).catch(() => undefined);
      this.#allow(CHECK_LIMIT_MS);
    };
    this.#perform = (next) => {
      clearTimeout(this.#timer);
      // Once a step has thrown, the program is gone, and so every later one throws the same.
      const performing = Promise.resolve(step).then(() => host.perform(next));
      step = performing;
      return performing.then(
        (obstacle) => (resume(), obstacle),
        () => (this.#allow(CHECK_LIMIT_MS), 'The program could not go on.'),
      );
    };
    resume();
    const outcome = await this.#rpc.run(name, source).catch((): CheckOutcome => {
      return { verdict: { kind: 'broken', mistake: this.#mistake(place) }, asked: {}, choices: [] };
    });
    await Promise.resolve(step).finally(() => clearTimeout(this.#timer));
    return outcome;
  }

  close(): void {
    this.#end('It was closed.');
  }

  #mistake(place: string): string {
    return `${this.#ending?.place ?? place}: ${this.#ending?.cause ?? 'It gave no answer.'}`;
  }

  #allow(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(`It was still running after ${ms / 1000} s.`), ms);
  }

  #end(cause: string, place?: string): void {
    this.#ending ??= { cause, place };
    clearTimeout(this.#timer);
    this.#rpc.$close();
    void this.#thread.terminate();
  }
}
