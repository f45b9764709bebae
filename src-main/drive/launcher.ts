import type { Desktop } from '../desktop/desktop.ts';
import { openSandbox } from '../desktop/open-sandbox.ts';
import type { Sandbox } from '../desktop/sandbox.ts';
import { Oracles } from '../oracles/oracles.ts';
import type { Finding } from '../model/finding.ts';
import type { Program } from '../model/program.ts';
import type { ProbeHits, TestOptions, TestResult } from '../model/test.ts';
import type { Target, Toolkit } from '../targets/target.ts';
import { awaitStart } from './await-start.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { startError } from './start-error.ts';
import { StartScreen } from './start-screen.ts';
import { ToolkitFinder } from './toolkit-finder.ts';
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

export interface Start extends Pick<TestResult, 'warm' | 'restartRefusal' | 'aheadMs' | 'aged'> {
  observer: Observer;
  folders: Pick<Sandbox, 'inside' | 'outside'>;
  /** Starts the program again, once it has ended, with all that it has saved. The observer goes on to watch that. */
  relaunch: () => Promise<void>;
  /** In `performance.now()` time. */
  began: number;
  /** The probes of the start that have been taken from its target already. */
  hits?: ProbeHits[];
}

/** Gives each test a fresh start of the program: in the warm process where that is as good, else in a new one. */
export class Launcher {
  readonly #settings: WorkerSettings;
  readonly #desktop: Desktop;
  readonly #onObserved: (() => void) | undefined;
  readonly #warm = new WarmRecord();
  readonly #screen = new StartScreen();
  readonly #toolkits: ToolkitFinder;
  #running: Launched | undefined;
  #isClosed = false;
  #failsAtStart = false;

  constructor(settings: WorkerSettings, desktop: Desktop, onObserved?: () => void) {
    this.#onObserved = onObserved;
    this.#settings = settings;
    this.#desktop = desktop;
    this.#toolkits = new ToolkitFinder(settings.program, desktop);
  }

  get toolkit(): Toolkit | undefined {
    return this.#toolkits.found;
  }

  get #program(): Program {
    return this.#settings.program;
  }

  /** Whether the next start may be a warm one. */
  get mayRestart(): boolean {
    const { target, restarts = 0 } = this.#running ?? {};
    return target?.restart !== undefined && !target.process.exit && this.#warm.allows(restarts);
  }

  async start(options: TestOptions): Promise<Start> {
    const began = performance.now();
    // A window that opens under the pointer would start with a widget highlighted.
    if (!this.#program.grants.visibleDesktop) this.#desktop.move({ x: 0, y: 0 });
    const running = !options.cold && this.mayRestart ? this.#running : undefined;
    const restarted = running && (await this.#startWarm(running, options));
    const warm = restarted instanceof Observer;
    if (restarted !== undefined) this.#warm.note(warm);
    const observer = warm ? restarted : await this.#startCold(options);
    observer.starting = false;
    // The desktop may have been lost meanwhile, and the program stopped.
    const launched = this.#running;
    if (!launched) throw new Error('The program was stopped while it started.');
    const relaunch = () => this.#relaunch(launched, observer);
    return {
      observer,
      began,
      warm,
      folders: launched.sandbox,
      relaunch,
      ...(!warm && { restartRefusal: restarted }),
    };
  }

  async stop(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await dispose(running);
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.stop();
  }

  async #launch(toolkit: Toolkit): Promise<Launched> {
    const sandbox = await openSandbox(this.#program, this.#desktop);
    try {
      return { sandbox, target: await this.#launchIn(sandbox, toolkit), restarts: 0 };
    } catch (error) {
      await sandbox.dispose();
      throw error;
    }
  }

  #launchIn(sandbox: Sandbox, toolkit: Toolkit): Promise<Target> {
    const { program, coverage } = this.#settings;
    return toolkit.launch({ program, desktop: this.#desktop, sandbox, coverage });
  }

  async #relaunch(running: Launched, observer: Observer): Promise<void> {
    await running.target.close();
    running.sandbox.clearChannel();
    // A process that began with saved settings may keep them, so it is no place for a fresh start.
    running.restarts = Infinity;
    running.target = await this.#launchIn(running.sandbox, this.#toolkits.candidate);
    observer.follow(running.target);
    const started = await awaitStart(observer, this.#program.startTimeoutMs, this.#screen, () => false);
    observer.starting = false;
    if (!started) throw new TestOver();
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

  /** Gives the reason if the restart is not as good as a new process. */
  async #startWarm(running: Launched, options: TestOptions): Promise<Observer | string> {
    const { target, sandbox } = running;
    running.restarts++;
    const refusal = await target.restart?.(() => {
      sandbox.refresh();
      target.process.takeOutput();
    });
    if (refusal !== undefined) return refusal;
    const observer = this.#observer(target, options);
    const newFailure = () => (this.#failsAtStart ? undefined : uncaughtIn(observer));
    const isFresh =
      (await awaitStart(observer, WARM_START_LIMIT_MS, this.#screen, () => newFailure() !== undefined)) &&
      (await this.#looksAsUsual(observer));
    await target.endRestart?.();
    if (isFresh) return observer;
    const failure = newFailure();
    if (failure) return `its second start failed with ${failure.message}`;
    return target.process.exit ? 'it exited at its second start' : 'its second start looked different';
  }

  async #startCold(options: TestOptions): Promise<Observer> {
    await this.stop();
    const [program, toolkit] = [this.#program, this.#toolkits.candidate];
    const { target } = (this.#running = await this.#launch(toolkit));
    if (this.#isClosed) await this.stop();

    const observer = this.#observer(target, options);
    const isWrongToolkit = () => this.#toolkits.reconsider(observer);
    const started = await awaitStart(observer, program.startTimeoutMs, this.#screen, isWrongToolkit);
    if (!started) this.#toolkits.noteFailure(observer);
    if (!started && this.#toolkits.candidate.launch !== toolkit.launch) return this.#startCold(options);
    if (!started) throw startError(observer, program, toolkit);
    this.#toolkits.confirm(observer);
    await this.#looksAsUsual(observer);
    if (observer.view.windowIds.size > 0) this.#screen.learn(observer.view);
    this.#failsAtStart ||= uncaughtIn(observer) !== undefined;
    return observer;
  }

  async #looksAsUsual(observer: Observer): Promise<boolean> {
    const patience = this.#screen.isKnown ? LATE_WINDOW_WAIT_MS : FIRST_START_WAIT_MS;
    try {
      return (
        !observer.failed && (await observer.waitFor(() => this.#screen.matches(observer.view), patience))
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

function uncaughtIn({ findings }: Observer): Finding | undefined {
  return findings.find(({ origin }) => origin === 'uncaught');
}
