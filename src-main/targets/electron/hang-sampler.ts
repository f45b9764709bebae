import { setTimeout as delay } from 'node:timers/promises';
import type { Protocol } from 'devtools-protocol';
import type { Finding } from '../../model/finding.ts';
import { completeFinding } from '../../stacks/stack.ts';
import { frameLine } from './frame-line.ts';
import type { Address } from './protocol/messages.ts';
import type { Link } from './protocol/link.ts';
import type { Scripts } from './scripts/scripts.ts';

const SAMPLES = 5;
const MOST_STEPS_OUT = 20;
const PAUSE_WAIT_MS = 1000;
const BETWEEN_SAMPLES_MS = 10;

type Calls = Protocol.Debugger.CallFrame[];

/** Stops a page that does not answer, to see where it is. A stuck main process passes nothing on. */
export class HangSampler {
  readonly #link: Link;
  readonly #scripts: Scripts;
  #onPause: ((calls: Calls) => void) | undefined;

  constructor(link: Link, scripts: Scripts) {
    this.#link = link;
    this.#scripts = scripts;
    link.on('Debugger.paused', ({ callFrames }, from) => {
      if (this.#onPause) this.#onPause(callFrames);
      else void link.send(from, 'Debugger.resume');
    });
  }

  async finding(): Promise<Finding> {
    const page = this.#link.awaited.find(({ contents }) => contents !== 0);
    const samples = page ? (await this.#sample(page)).map((calls) => this.#describe(page, calls)) : [];
    const message = samples.length > 0 ? 'A page stopped answering' : 'The program stopped answering';
    const stack = this.#scripts.mapStack(samples.join('\n\n'));
    return completeFinding({ kind: 'hang', origin: 'frozen', message, stack });
  }

  /** A loop may spend nearly all its time in a helper. Stepping out ends at the call that does not return. */
  async #sample(page: Address): Promise<Calls[]> {
    const samples: Calls[] = [];
    while (samples.length < SAMPLES + MOST_STEPS_OUT) {
      const calls = await this.#stop(page, samples.length < SAMPLES ? 'Debugger.pause' : 'Debugger.stepOut');
      if (!calls) break;
      if (samples.push(calls) >= SAMPLES) continue;
      void this.#link.send(page, 'Debugger.resume');
      await delay(BETWEEN_SAMPLES_MS);
    }
    return samples;
  }

  async #stop(page: Address, command: 'Debugger.pause' | 'Debugger.stepOut'): Promise<Calls | undefined> {
    const paused = new Promise<Calls>((resolve) => (this.#onPause = resolve));
    void this.#link.sendAny(page, command);
    const calls = await Promise.race([paused, delay(PAUSE_WAIT_MS, undefined)]);
    this.#onPause = undefined;
    return calls;
  }

  #describe(page: Address, calls: Calls): string {
    const lines = calls.map(({ functionName, location }) =>
      frameLine({ ...location, functionName, url: this.#scripts.urlOf(page, location.scriptId) }),
    );
    return ['"Renderer"', ...lines].join('\n');
  }
}
