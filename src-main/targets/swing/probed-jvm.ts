import type { Point } from '../../model/geometry.ts';
import type { Handle, Screen } from '../../model/widget.ts';
import type { ProbeConnection } from './probe-connection.ts';
import type { ProbeReply } from './probe-reply.ts';
import { ScreenMirror } from './screen-mirror.ts';

export const CHORE_LIMIT_MS = 5000;
const SAMPLING_MS = 800;
/** The probe's own watchdog normally speaks first. This much longer, the whole JVM has stopped. */
const SILENCE_FACTOR = 10;
/** Each JVM counts its widgets from nought, so each is given a range of handles. */
const HANDLES_A_JVM = 2 ** 24;

/** One of the program's JVMs that has shown a window. */
export class ProbedJvm {
  readonly #connection: ProbeConnection;
  readonly #firstHandle: Handle;
  #mirror: ScreenMirror;
  /** Once the probe is stuck behind the event thread, every request gets the same answer. */
  #stuck: ProbeReply | undefined;

  constructor(connection: ProbeConnection, index: number) {
    this.#connection = connection;
    this.#firstHandle = index * HANDLES_A_JVM;
    this.#mirror = new ScreenMirror(this.#firstHandle);
  }

  get isRunning(): boolean {
    return this.#connection.isOpen;
  }

  get screen(): Screen {
    return this.#mirror.screen;
  }

  owns(handle: Handle): boolean {
    return handle >= this.#firstHandle && handle < this.#firstHandle + HANDLES_A_JVM;
  }

  async observe(hangMs: number): Promise<ProbeReply> {
    const reply = await this.#ask('observe', hangMs);
    if (reply.failure !== undefined) throw new Error(`The probe failed: ${reply.failure}`);
    if (!reply.hang) this.#mirror.apply(reply);
    return reply;
  }

  aim(hangMs: number, widget: Handle, part: string | number): Promise<ProbeReply> {
    return this.#ask('aim', hangMs, widget - this.#firstHandle, part);
  }

  sample(): Promise<ProbeReply> {
    return this.#ask('sample', SAMPLING_MS);
  }

  partAt(hangMs: number, widget: Handle, { x, y }: Point): Promise<ProbeReply> {
    return this.#ask('part-at', hangMs, widget - this.#firstHandle, x, y);
  }

  async restart(whileStopped: () => void): Promise<string | undefined> {
    const refusal = await this.#chore('stop');
    if (refusal !== undefined) return refusal;
    whileStopped();
    this.#mirror = new ScreenMirror(this.#firstHandle);
    return this.#chore('start');
  }

  async endRestart(): Promise<void> {
    await this.#chore('started');
  }

  async letExit(): Promise<void> {
    await this.#ask('exit', CHORE_LIMIT_MS);
  }

  close(): void {
    this.#connection.close();
  }

  /** Gives what went wrong, if anything did. */
  async #chore(request: string): Promise<string | undefined> {
    const { refusal, failure, hang } = await this.#ask(request, CHORE_LIMIT_MS);
    if (!this.isRunning) return 'it exited when its windows were closed';
    if (hang) return 'it froze when its windows were closed';
    return failure === undefined ? refusal : `resetting it failed with ${failure.split('\n', 1).join('')}`;
  }

  async #ask(request: string, hangMs: number, ...words: (string | number)[]): Promise<ProbeReply> {
    if (this.#stuck && this.isRunning) return this.#stuck;
    const limitMs = (hangMs + CHORE_LIMIT_MS) * SILENCE_FACTOR;
    const reply = await this.#connection.request([request, hangMs, ...words], limitMs);
    const answer = reply ?? (this.isRunning ? { hang: { deadlocked: false, dump: '' } } : {});
    if (answer.hang) this.#stuck = answer;
    return answer;
  }
}
