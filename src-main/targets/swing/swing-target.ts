import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { ProgramProcess } from '../../desktop/sandbox.ts';
import type { Finding } from '../../model/finding.ts';
import type { ProbeHits } from '../../model/test.ts';
import type { Handle } from '../../model/widget.ts';
import { completeFinding } from '../../stacks/stack.ts';
import type { Aim, Observation, Target } from '../target.ts';
import type { ProbeChannel } from './probe-channel.ts';
import type { ProbeReply, Thrown } from './probe-reply.ts';
import { ScreenMirror } from './screen-mirror.ts';

const CONNECTION_WAIT_MS = 100;
const CHORE_LIMIT_MS = 5000;
/** The probe's own watchdog normally speaks first. This much longer, the whole JVM has stopped. */
const SILENCE_FACTOR = 10;

function thrown({ message, stack }: Thrown): Finding {
  return completeFinding({
    kind: 'exception',
    origin: 'uncaught',
    message: message.split('\n', 1).join(''),
    stack,
  });
}

function findingsIn({ errors = [], unread = [], hang }: ProbeReply): Finding[] {
  // The JDK drops failed tasks of its own, such as those of a connection that it no longer needs.
  const lost = unread.map(thrown).filter(({ frames }) => frames?.some(({ own }) => own));
  const findings = [...errors.map(thrown), ...lost];
  if (!hang) return findings;
  const { deadlocked, dump } = hang;
  const message = deadlocked ? 'The event thread is deadlocked' : 'The event thread is frozen';
  return [...findings, completeFinding({ kind: 'hang', origin: 'frozen', message, stack: dump, deadlocked })];
}

export class SwingTarget implements Target {
  readonly process: ProgramProcess;
  readonly typesInCodeUnits = true;
  readonly #channel: ProbeChannel;
  #mirror = new ScreenMirror();
  #hits: ProbeHits[] = [];
  #locations: string[] = [];
  /** Once the probe is stuck behind the event thread, every observation gives the same answer. */
  #stuck: ProbeReply | undefined;
  #hangMs = CHORE_LIMIT_MS;

  constructor(process: ProgramProcess, channel: ProbeChannel) {
    this.process = process;
    this.#channel = channel;
    void process.exited.then(() => {
      channel.close();
    });
  }

  async observe(hangMs: number): Promise<Observation> {
    this.#hangMs = hangMs;
    if (!this.#channel.connected) await Promise.race([this.#channel.connection, delay(CONNECTION_WAIT_MS)]);
    const reply = await this.#ask('observe', hangMs);
    this.#hits.push(...(reply.hits ?? []));
    this.#locations = reply.locations ?? this.#locations;
    const screen = reply.hang ? this.#mirror.screen : this.#mirror.apply(reply);
    const { typed, unfinished, finished } = reply;
    return { screen, findings: findingsIn(reply), typed, unfinished, finished };
  }

  async aim(widget: Handle, part?: number | 'close'): Promise<Aim> {
    const { area, obstacle } = await this.#ask('aim', this.#hangMs, widget, part ?? 'whole');
    return area ? { area } : { obstacle: obstacle ?? 'the program did not say where it is' };
  }

  hits(): Promise<ProbeHits[]> {
    return Promise.resolve(this.#hits.splice(0));
  }

  codeLocations(): string[] {
    return this.#locations.map((url) => fileURLToPath(url));
  }

  async restart(whileStopped: () => void): Promise<boolean> {
    if (!(await this.#ask('stop', CHORE_LIMIT_MS)).clean) return false;
    whileStopped();
    this.#mirror = new ScreenMirror();
    const started = await this.#ask('start', CHORE_LIMIT_MS);
    return started.failure === undefined && !started.hang;
  }

  wasSignalled(): boolean | undefined {
    return this.#channel.wasSignalled();
  }

  release(): void {
    this.#channel.release();
  }

  close(): Promise<void> {
    this.#channel.close();
    return Promise.resolve();
  }

  async #ask(request: string, hangMs: number, ...words: (string | number)[]): Promise<ProbeReply> {
    if (this.#stuck && this.#channel.connected) return this.#stuck;
    const reply = await this.#channel.request(
      [request, hangMs, ...words],
      (hangMs + CHORE_LIMIT_MS) * SILENCE_FACTOR,
    );
    if (reply?.hello) {
      this.#mirror = new ScreenMirror();
      return this.#ask(request, hangMs, ...words);
    }
    if (reply?.failure !== undefined && request === 'observe')
      throw new Error(`The probe failed: ${reply.failure}`);
    const answer = reply ?? (this.#channel.connected ? { hang: { deadlocked: false, dump: '' } } : {});
    if (answer.hang) this.#stuck = answer;
    return answer;
  }
}
