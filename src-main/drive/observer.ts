import { setImmediate as turn, setTimeout as delay } from 'node:timers/promises';
import type { Desktop } from '../desktop/desktop.ts';
import type { Oracles } from '../oracles/oracles.ts';
import type { Supplied } from '../oracles/supplied-input.ts';
import { DEFAULT_ORACLES, type Finding } from '../model/finding.ts';
import type { Handle } from '../model/widget.ts';
import type { Target } from '../targets/target.ts';
import { Namer } from './namer.ts';
import type { View } from './view.ts';
import { isTiny, roomyFrame } from './window-frames.ts';

const LOG_LENGTH = 16_000;
const TRACE_WAIT_MS = 20;
const POLL_MS = 25;
/** How long a program without windows has to show another, or to exit. */
const WINDOWLESS_WAIT_MS = 3000;
/** The JVM announces the options that attach the probe. That is not the program's output. */
const OWN_NOISE = /^Picked up JAVA_TOOL_OPTIONS:.*\n/gm;

/** Thrown by a look that finds the program gone or unable to go on, since nothing more can be done in the test. */
export class TestOver extends Error {}

/** Watches one start of the program: looks at its screen, and judges what it does. */
export class Observer {
  target: Target;
  /** In the order in which they came, with those that are suppressed. */
  readonly findings: Finding[] = [];
  readonly #desktop: Desktop;
  readonly #oracles: Oracles;
  readonly #onObserved: (() => void) | undefined;
  #namer = new Namer();
  readonly #enlarged = new Set<Handle>();
  view: View = this.#namer.view({ windows: [] });
  /** What reached the program between the last two looks. */
  typed: string | undefined;
  /** The ids of the program's threads and timers that had not finished at the last look. */
  unfinished: string[] = [];
  hangMs: number;
  /** Whether the toolkit can tell of those. */
  tellsOfWork = false;
  log = '';
  starting = true;

  constructor(target: Target, desktop: Desktop, oracles: Oracles, hangMs: number, onObserved?: () => void) {
    this.#onObserved = onObserved;
    this.target = target;
    this.#desktop = desktop;
    this.#oracles = oracles;
    this.hangMs = hangMs;
  }

  /** Whether the program has crashed, hung or passed a limit. */
  get failed(): boolean {
    return this.#oracles.fatal;
  }

  /** Goes on with the program's next process, which is starting. */
  follow(target: Target): void {
    this.target = target;
    this.starting = true;
    this.#enlarged.clear();
    this.#namer = this.#namer.forNextProcess();
  }

  /** Tells the oracles of a text or file that the program is about to get. */
  noteSupplied(supplied: Supplied): void {
    this.#oracles.supplied.add(supplied);
  }

  /** Takes in what a check has found. */
  report(violation: Finding): void {
    this.findings.push(...this.#oracles.admit(violation));
  }

  /** Waits for the program to come to rest. */
  async look(): Promise<void> {
    await this.#observe();
    if (await this.#enlargeTinyWindow()) await this.#observe();
    if (this.starting || this.view.windowIds.size > 0) return;
    const deadline = Date.now() + WINDOWLESS_WAIT_MS;
    while (this.view.windowIds.size === 0) {
      if (Date.now() > deadline) throw new TestOver();
      await delay(POLL_MS);
      await this.#observe();
    }
  }

  /** Keeps looking until `isMet`, for `ms` at most. */
  async waitFor(isMet: () => boolean, ms: number): Promise<boolean> {
    const deadline = Date.now() + ms;
    while (!isMet()) {
      if (Date.now() >= deadline) return false;
      await delay(POLL_MS);
      await this.look();
    }
    return true;
  }

  /** Nothing can be seen in such a window, so a person would first pull it open. */
  async #enlargeTinyWindow(): Promise<boolean> {
    const window = this.view.screen.windows.find(({ active, kind }) => active && kind !== 'bare');
    if (!window || !isTiny(window.bounds) || this.#enlarged.has(window.handle)) return false;
    this.#enlarged.add(window.handle);
    return this.#desktop.placeWindow(roomyFrame(window.bounds));
  }

  async #observe(): Promise<void> {
    // A short limit, such as shrinking uses, would take the work of starting for a hang.
    const hangMs = Math.max(this.hangMs, this.starting ? DEFAULT_ORACLES.hangMs : 0);
    const { screen, findings, typed, unfinished, finished } = await this.target.observe(hangMs);
    if (findings.some(({ kind }) => kind === 'hang')) await this.target.sampleHang?.();
    this.#onObserved?.();
    this.view = this.#namer.view(screen);
    this.typed = typed;
    this.unfinished = unfinished ?? [];
    this.tellsOfWork = unfinished !== undefined;
    this.#desktop.confineTo(screen.windows);
    // What the program printed before it came to rest is in its pipe, but may not have been read yet.
    await turn();
    this.#judge(findings);
    for (let waits = 0; this.#oracles.midTrace && waits < 10; waits++) {
      await delay(TRACE_WAIT_MS);
      this.#judge([]);
    }
    if (this.failed || this.target.process.exit || (finished && !this.starting)) throw new TestOver();
  }

  #judge(reported: Finding[]): void {
    const { process } = this.target;
    const output = process.takeOutput().replace(OWN_NOISE, '');
    if (output !== '') this.log = (this.log + output).slice(-LOG_LENGTH);
    const { view, starting } = this;
    const addStack = this.target.addStack?.bind(this.target);
    this.findings.push(
      ...this.#oracles.judge({
        output,
        reported,
        exit: process.exit,
        screen: view.screen,
        starting,
        addStack,
      }),
    );
  }
}
