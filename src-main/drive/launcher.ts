import type { Desktop } from '../desktop/desktop.ts';
import { openSandbox } from '../desktop/open-sandbox.ts';
import type { Sandbox } from '../desktop/sandbox.ts';
import { Oracles } from '../oracles/oracles.ts';
import type { Program } from '../model/program.ts';
import type { TestOptions } from '../model/test.ts';
import type { Target, Toolkit } from '../targets/target.ts';
import { TOOLKITS } from '../targets/registry/toolkits.ts';
import { awaitStart, detectToolkit, startError } from './await-start.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { stateHash } from './effects.ts';
import { WarmRecord } from './warm-record.ts';
import { TestOver, Observer } from './observer.ts';

/** How long the first start is watched for windows that come late, such as a tip of the day. */
const FIRST_START_WAIT_MS = 300;
const LATE_WINDOW_WAIT_MS = 1000;
const WARM_START_LIMIT_MS = 10_000;

interface Launched {
  sandbox: Sandbox;
  target: Target;
  restarts: number;
}

export interface Start {
  observer: Observer;
  workFolder: string;
  warm: boolean;
  /** In `performance.now()` time. */
  began: number;
}

/** Gives each test a fresh start of the program: in the warm process where that is as good, else in a new one. */
export class Launcher {
  readonly #settings: WorkerSettings;
  readonly #desktop: Desktop;
  readonly #onObserved: (() => void) | undefined;
  readonly #warm = new WarmRecord();
  #toolkit: Toolkit | undefined;
  #running: Launched | undefined;
  /** A process started ahead of time, while the program needs a new one for every test. */
  #spare: Promise<Launched | undefined> | undefined;
  #lastWasCold = false;
  /** What a cold start looks like. */
  #startHash: number | undefined;

  constructor(settings: WorkerSettings, desktop: Desktop, onObserved?: () => void) {
    this.#onObserved = onObserved;
    this.#settings = settings;
    this.#desktop = desktop;
    this.#toolkit = TOOLKITS.find(({ name }) => name === settings.program.toolkit);
  }

  get toolkit(): Toolkit | undefined {
    return this.#toolkit;
  }

  get #program(): Program {
    return this.#settings.program;
  }

  async start(options: TestOptions): Promise<Start> {
    const began = performance.now();
    // A window that opens under the pointer would start with a widget highlighted.
    if (!this.#program.grants.visibleDesktop) this.#desktop.move({ x: 0, y: 0 });
    const warmObserver = options.cold ? undefined : await this.#startWarm(options);
    const observer = warmObserver ?? (await this.#startCold(options, this.#toolkit ?? TOOLKITS[0]));
    observer.starting = false;
    if (!warmObserver && this.#lastWasCold && observer.target.release && this.#toolkit) {
      this.#spare ??= this.#launch(this.#toolkit, true).catch(() => undefined);
    }
    this.#lastWasCold = !warmObserver;
    return {
      observer,
      began,
      warm: observer === warmObserver,
      workFolder: this.#running?.sandbox.inside.work ?? '',
    };
  }

  async stop(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await dispose(running);
  }

  async close(): Promise<void> {
    await Promise.all([this.stop(), this.#takeSpare().then(dispose)]);
  }

  async #takeSpare(): Promise<Launched | undefined> {
    const pending = this.#spare;
    this.#spare = undefined;
    const spare = await pending;
    if (!spare?.target.process.exit) return spare;
    await dispose(spare);
    return undefined;
  }

  async #launch(toolkit: Toolkit, held: boolean): Promise<Launched> {
    const [program, desktop] = [this.#program, this.#desktop];
    const sandbox = await openSandbox(program, desktop);
    try {
      const target = await toolkit.launch({
        program,
        desktop,
        sandbox,
        coverage: this.#settings.coverage,
        held,
      });
      return { sandbox, target, restarts: 0 };
    } catch (error) {
      await sandbox.dispose();
      throw error;
    }
  }

  #observer(target: Target, { hangMs }: TestOptions): Observer {
    const { oracles, program } = this.#settings;
    return new Observer(
      target,
      this.#desktop,
      new Oracles(oracles, program.grants),
      hangMs ?? oracles.hangMs,
      this.#onObserved,
    );
  }

  async #startWarm(options: TestOptions): Promise<Observer | undefined> {
    const running = this.#running;
    const target = running?.target;
    if (!running || !target?.restart || target.process.exit || !this.#warm.allows(running.restarts++))
      return undefined;
    const restarted = await target.restart(() => {
      running.sandbox.refresh();
      target.process.takeOutput();
    });
    const observer = this.#observer(target, options);
    const isFresh =
      restarted && (await awaitStart(observer, WARM_START_LIMIT_MS)) && (await this.#looksAsUsual(observer));
    this.#warm.note(isFresh);
    return isFresh ? observer : undefined;
  }

  async #startCold(options: TestOptions, toolkit: Toolkit): Promise<Observer> {
    await this.stop();
    const program = this.#program;
    this.#running = (await this.#takeSpare()) ?? (await this.#launch(toolkit, false));
    this.#running.target.release?.();

    const observer = this.#observer(this.#running.target, options);
    const isWrongToolkit = () => ((this.#toolkit ??= detectToolkit(observer)) ?? toolkit) !== toolkit;
    const started = await awaitStart(observer, program.startTimeoutMs, isWrongToolkit);
    if (!started && this.#toolkit && this.#toolkit !== toolkit)
      return this.#startCold(options, this.#toolkit);
    if (!started) throw startError(observer, program, toolkit);
    this.#toolkit = toolkit;
    if (!(await this.#looksAsUsual(observer))) this.#startHash = stateHash(observer.view);
    return observer;
  }

  async #looksAsUsual(observer: Observer): Promise<boolean> {
    const patience = this.#startHash === undefined ? FIRST_START_WAIT_MS : LATE_WINDOW_WAIT_MS;
    try {
      return (
        !observer.failed &&
        (await observer.waitFor(() => stateHash(observer.view) === this.#startHash, patience))
      );
    } catch (error) {
      if (error instanceof TestOver) return false;
      throw error;
    }
  }
}

async function dispose(launched: Launched | undefined): Promise<void> {
  await launched?.sandbox.dispose();
  await launched?.target.close();
}
