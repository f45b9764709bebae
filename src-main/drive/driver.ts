import { realpathSync } from 'node:fs';
import type { Desktop } from '../desktop/desktop.ts';
import type { ToolkitName } from '../model/program.ts';
import type { TestCase, TestOptions, TestResult } from '../model/test.ts';
import { WorkerChecks } from '../properties/worker-checks.ts';
import { mainProcessOf } from '../targets/main-process.ts';
import type { MainProcess } from '../targets/program-code.ts';
import { Discoveries } from './discoveries.ts';
import { Documents } from './documents.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { damagesJvm } from '../stacks/java.ts';
import { LateWork } from './late-work.ts';
import { ExclusionGuard } from './exclusion-guard.ts';
import { Launcher, type Start } from './launcher.ts';
import { outsideSignal, runsBehindScript } from './outside-signal.ts';
import { Redactor } from './redactor.ts';
import { hasSavedSettings } from './saved-settings.ts';
import { SpareStart } from './spare-start.ts';
import { stockFilesFor } from './stock-files.ts';
import { TestRun } from './test-run.ts';
import { WorkFolder } from './work-folder.ts';

/** Thrown when something other than the program broke a test, so that it is run again. */
export class InfrastructureError extends Error {}

/** A test that only looked at a sound start leaves it for the next. */
function isUntouched({ steps, strict, cold, lingerMs }: TestCase, result: TestResult): boolean {
  const onlyLooked = steps.length === 0 && !strict && !cold && lingerMs === undefined;
  return onlyLooked && !result.warm && result.ended === 'completed' && result.findings.length === 0;
}

/** Runs tests one after another on one desktop. */
export class Driver {
  readonly #settings: WorkerSettings;
  readonly #desktop: Desktop;
  readonly #launcher: Launcher;
  readonly #files: Documents;
  readonly #lateWork = new LateWork();
  readonly #guard: ExclusionGuard;
  readonly #checks: WorkerChecks;
  readonly redactor: Redactor;
  readonly #onProgress: (() => void) | undefined;
  #discoveries: Discoveries;
  #spare: Promise<SpareStart | undefined> | undefined;
  /** The last test's start, if it is as good as a spare. */
  #untouched: SpareStart | undefined;
  #areSparesKept = true;
  /** The index of the planned step that is under way. */
  step: number | undefined;
  /** The test that is running, or ran last. */
  latest: TestRun | undefined;
  /** Where the program's own code was loaded from, as the tester's machine names the places. */
  codeLocations: string[] = [];
  /** As it was at its first start. */
  mainProcess: MainProcess | undefined;

  constructor(settings: WorkerSettings, desktop: Desktop, onProgress?: () => void) {
    this.#onProgress = onProgress;
    const { program } = settings;
    const stock = stockFilesFor(program);
    this.#settings = { ...settings, program: { ...program, fixtures: [...program.fixtures, ...stock] } };
    this.#desktop = desktop;
    this.redactor = new Redactor(settings);
    this.#launcher = new Launcher(this.#settings, desktop, onProgress);
    this.#checks = new WorkerChecks(settings);
    this.#guard = new ExclusionGuard(settings.exclude);
    this.#files = new Documents(program.fixtures, stock);
    this.#discoveries = new Discoveries(desktop, this.#files);
  }

  get toolkit(): ToolkitName | undefined {
    return this.#launcher.toolkit?.name;
  }

  /** After a result was lost, the next must tell again what it told. */
  forgetDiscoveries(): void {
    this.#discoveries = new Discoveries(this.#desktop, this.#files);
  }

  /** Whether the next test may do without a new process. */
  get mayRestart(): boolean {
    return this.#launcher.mayRestart;
  }

  /** Starts a new process for the next test now. What goes wrong in that is the test's to report. */
  startAhead(): void {
    // The worker that it takes turns with has had their first wait.
    if (!this.mainProcess) this.#lateWork.forgoFirstWait();
    this.latest = undefined;
    this.#spare = this.#areSparesKept ? this.#startSpare() : this.stop().then(() => undefined);
    this.#spare.catch(() => undefined);
  }

  /** Starts the program and performs the set-up steps, unless that was done ahead. */
  async begin(options: TestOptions): Promise<TestRun> {
    this.latest = this.step = undefined;
    await this.#checks.load();
    const spare = await this.#takeSpare(options);
    const start = spare ?? (await this.#start(options));
    const run = (this.latest = this.#testRun(start, options));
    if (!spare) await run.setUp();
    await run.begin();
    const locations = start.observer.target.codeLocations?.() ?? [];
    if (locations.length > this.codeLocations.length) {
      this.codeLocations = locations.map((path) => this.#outside(path, start.folders.inside.work));
    }
    return run;
  }

  async run(test: TestCase, signal: AbortSignal): Promise<TestResult> {
    const deadline = Date.now() + (test.timeLimitMs ?? Infinity);
    const run = await this.begin(test);
    const behindScript = runsBehindScript(run.observer.target);
    for (const [index, step] of test.steps.entries()) {
      signal.throwIfAborted();
      this.step = index;
      this.#onProgress?.();
      if (!(await run.perform(step)) || Date.now() > deadline) break;
    }
    this.step = undefined;
    if (Date.now() < deadline) await run.finishChecks();
    await this.#watchAfterSteps(run, test, deadline, signal);
    const killedBy = outsideSignal(run.observer.target, behindScript);
    if (killedBy) throw new InfrastructureError(`The program was ended from outside, by ${killedBy}.`);
    const result = run.report();
    if (!test.strict) this.#noteSavedFiles(run.start.folders, result);
    this.#lateWork.earn(result.ms - (result.aheadMs ?? 0));
    // What a program survives at every start does not make its process unfit for the next.
    const isDamaged = [...result.findings, ...result.suppressed].some(
      (each) => each.after >= 0 && damagesJvm(each),
    );
    if (result.ended === 'failed' || isDamaged) await this.stop();
    else if (isUntouched(test, result)) this.#untouched = new SpareStart(run.start);
    return result;
  }

  /** Ends the program. The next test starts it again. */
  stop(): Promise<void> {
    return this.#launcher.stop();
  }

  async close(): Promise<void> {
    this.#checks.close();
    await this.#launcher.close();
    await this.#spare?.catch(() => undefined);
  }

  async #start(options: TestOptions): Promise<Start> {
    const start = await this.#launcher.start(options);
    const outside = (text: string) => this.#outside(text, start.folders.inside.work);
    const { toolkit } = this.#launcher;
    this.mainProcess ??= toolkit && mainProcessOf(start.observer.target, toolkit, outside);
    return start;
  }

  #testRun(start: Start, options: TestOptions): TestRun {
    const context = {
      desktop: this.#desktop,
      discoveries: options.strict ? undefined : this.#discoveries,
      files: this.#files,
      guard: this.#guard,
      redactor: this.redactor,
      setUp: this.#settings.setUp,
      checks: this.#checks,
    };
    return new TestRun(start, context, options);
  }

  async #startSpare(): Promise<SpareStart> {
    const start = await this.#start({ cold: true });
    await this.#testRun(start, {}).setUp();
    return new SpareStart({ ...start, hits: await start.observer.target.hits?.() });
  }

  async #takeSpare({ cold, states, hangMs }: TestOptions): Promise<Start | undefined> {
    const [pending, untouched, askedAt] = [this.#spare, this.#untouched, performance.now()];
    this.#spare = this.#untouched = undefined;
    const spare = pending ? await pending : untouched;
    if (!spare) return undefined;
    const start = await spare.take(askedAt);
    // A replay begins as soon as the program has started, so these must meet it in that state.
    if (start && !(start.aged && (cold === true || states === true))) {
      start.observer.hangMs = hangMs ?? this.#settings.oracles.hangMs;
      return start;
    }
    // A program that restarts warm has little other use for a spare.
    if (pending) this.#areSparesKept = start !== undefined && !this.mayRestart;
    await this.stop();
    return undefined;
  }

  #noteSavedFiles(folders: Start['folders'], result: TestResult): void {
    // A file may be half written after a crash, and no secret could be taken out of one.
    if (result.ended !== 'failed' && !this.redactor.hasSecrets)
      this.#files.collect(result.performed, new WorkFolder(folders));
    this.#discoveries.noteRestart(
      () => hasSavedSettings(folders.outside, this.#settings.program.fixtures),
      result,
    );
  }

  /** A failure may come a while after its step, from a thread or a timer. */
  async #watchAfterSteps(
    run: TestRun,
    { lingerMs }: TestOptions,
    deadline: number,
    signal: AbortSignal,
  ): Promise<void> {
    await run.linger(run.hasJustFailed ? 0 : (lingerMs ?? 0), () => signal.aborted);
    if (lingerMs !== undefined || run.over || Date.now() >= deadline) return;
    await this.#lateWork.awaitOnce(run.leftWork, run.showedNews, async (work, ms) => {
      const until = Math.min(Date.now() + ms, deadline);
      const isDone = () => signal.aborted || !run.leftWork.some((each) => work.includes(each));
      let failures = 0;
      while (await run.linger(until - Date.now(), isDone)) {
        failures++;
        if (Date.now() >= until) break;
      }
      return failures > 0;
    });
  }

  /** The scratch working folder mirrors the program's own. */
  #outside(text: string, workFolder: string): string {
    return text.replaceAll(workFolder, () => realpathSync(this.#settings.program.folder));
  }
}
