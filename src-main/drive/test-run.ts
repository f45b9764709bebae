import type { Desktop } from '../desktop/desktop.ts';
import { gestureOf } from '../model/describe-step.ts';
import type { Rect } from '../model/geometry.ts';
import {
  emptyResult,
  type PerformedStep,
  type PlannedStep,
  type TestFinding,
  type TestOptions,
  type TestResult,
} from '../model/test.ts';
import { UserError } from '../model/user-error.ts';
import { valuesFor } from '../model/values.ts';
import type { SetUpStep } from '../model/worker-settings.ts';
import { Checker } from '../properties/checker.ts';
import type { RunningTest } from '../properties/running-test.ts';
import type { WorkerChecks } from '../properties/worker-checks.ts';
import type { Discoveries } from './discoveries.ts';
import type { Documents } from './documents.ts';
import { effectsBetween, stateHash } from './effects.ts';
import type { ExclusionGuard } from './exclusion-guard.ts';
import { guiState } from './gui-state.ts';
import { HitTest } from './hit-test.ts';
import { InputPerformer } from './input-performer.ts';
import type { LeftWork } from './late-work.ts';
import type { Start } from './launcher.ts';
import { Navigator } from './navigator.ts';
import { Obstruction } from './obstruction.ts';
import { TestOver } from './observer.ts';
import type { Observer } from './observer.ts';
import { Redactor } from './redactor.ts';
import { quit } from './restart.ts';
import { seenBy } from './running-test.ts';
import { Screenshots } from './screenshots.ts';
import { describe, dropTargetsOf, labelOf } from './view.ts';
import type { LiveEvent, View } from './view.ts';
import { WorkFolder } from './work-folder.ts';

export interface TestContext {
  desktop: Desktop;
  /** Absent for a test that only repeats what is known, whose result no model will hear. */
  discoveries?: Discoveries;
  files: Documents;
  guard: ExclusionGuard;
  redactor: Redactor;
  setUp: SetUpStep[];
  checks: WorkerChecks;
}

function onlyOpens({ widget, gesture }: LiveEvent, { opened, closed }: PerformedStep['effects']): boolean {
  if (widget?.role === 'menu' || widget?.role === 'tab' || gesture === 'context-menu') return true;
  return opened.length > 0 && closed.length === 0;
}

/** Performs steps on one start of the program, and keeps the record of them. */
export class TestRun {
  readonly observer: Observer;
  readonly start: Start;
  readonly #context: TestContext;
  readonly #options: TestOptions;
  readonly #performer: InputPerformer;
  readonly #screenshots: Screenshots;
  readonly #navigator: Navigator;
  readonly #checker: Checker;

  readonly #workFolder: WorkFolder;
  readonly #findings: TestFinding[] = [];
  readonly #leftWork: LeftWork[] = [];
  #result: TestResult;
  #lastStep = { index: -1, ended: 0 };
  #over = false;
  #hasRestarted = false;

  constructor(start: Start, context: TestContext, options: TestOptions) {
    this.observer = start.observer;
    this.start = start;
    this.#over = start.observer.failed;
    this.#context = context;
    this.#options = options;
    this.#workFolder = new WorkFolder(start.folders);
    this.#performer = new InputPerformer(context.desktop, start.observer, this.#workFolder);
    this.#screenshots = new Screenshots(context.desktop);
    this.#navigator = new Navigator(start.observer, this.#performer, this.#operate.bind(this), {
      ...options,
      guard: context.guard,
    });
    this.#checker = new Checker(context.checks, this.#forChecks(), options, start.began);
    const { warm, restartRefusal, aheadMs, aged } = start;
    this.#result = { ...emptyResult(warm), restartRefusal, aheadMs, aged };
  }

  get over(): boolean {
    return this.#over;
  }

  /** Whether a finding came with the last step, so that there is no need to wait for one. */
  get hasJustFailed(): boolean {
    return this.#findings.some(
      ({ after, suppression }) => after >= 0 && after === this.#lastStep.index && !suppression,
    );
  }

  /** The work that steps left, and that had not finished at the last look. */
  get leftWork(): LeftWork[] {
    return this.#leftWork.filter(({ id }) => this.observer.unfinished.includes(id));
  }

  /** Whether a step has shown an event, or run code, that this worker had not seen. */
  get showedNews(): boolean {
    return [...this.#result.sightings, ...this.#result.hits].some(({ after = -1 }) => after >= 0);
  }

  get usedArea(): Rect | undefined {
    return this.#screenshots.widenTo(this.observer.view);
  }

  /** Performs the set-up steps, which are no part of the record. */
  async setUp(): Promise<void> {
    const operate = (event: LiveEvent, value?: string) =>
      this.#performer.perform(event, value ?? this.#ordinaryValue(event), new HitTest(this.observer, event));
    const navigator = new Navigator(this.observer, this.#performer, operate, {
      strict: true,
      guard: this.#context.guard,
    });
    for (const step of this.#context.setUp) {
      const outcome = await this.untilOver(() => navigator.perform(step));
      if (typeof outcome === 'object') {
        // The program may remember what the step is for.
        if (this.#hasRestarted) continue;
        // What did arrive would be most of a password.
        const isMistyped = outcome.reason === 'not-accepted' && gestureOf(step.event) === 'type';
        const detail = isMistyped ? `${step.event} did not take the text.` : outcome.detail;
        throw new UserError(
          `A set-up step cannot be done. ${detail}`,
          'Mend the set-up steps in the design.',
        );
      }
      this.#context.redactor.noteTyped(step, this.observer.view.events.get(step.event)?.widget);
    }
  }

  /** Notes the state in which the test begins. */
  async begin(): Promise<void> {
    this.#context.discoveries?.noteHits(this.start.hits ?? [], -1, this.#result);
    this.#placeFindings();
    this.#lastStep.ended = performance.now();
    const { state, frame } = await this.#noteState(-1);
    Object.assign(this.#result, { startState: state, startFrame: frame });
    await this.untilOver(() => this.#checker.observe());
  }

  /** False if the test should not go on. */
  async perform(step: PlannedStep): Promise<boolean> {
    if (this.#over) return false;
    const { outcomes, performed } = this.#result;
    const outcome = await this.untilOver(() => this.#checker.perform(this.#context.redactor.restore(step)));
    if (typeof outcome === 'object') this.#keepVainWay();
    const last = performed.findLast(({ inserted }) => !inserted);
    // A step that ends the program was done. One whose way ended it was never tried.
    if (outcome ?? last?.planned === outcomes.length) outcomes.push(outcome ?? 'done');
    return outcome === 'done' || (outcome !== undefined && !this.#options.strict);
  }

  /** Tries properties in the state that the steps have led to, if the test allows for that. */
  async finishChecks(): Promise<void> {
    await this.untilOver(() => this.#checker.finish());
  }

  /** Puts what the program shows now into the next report. */
  async noteShown(): Promise<void> {
    await this.linger(0);
    const { desktop } = this.#context;
    const seen = seenBy(this.observer, desktop);
    const snapshot = { ...seen.snapshot(), pixels: seen.pixels() };
    this.#result.shown = { snapshot, state: guiState(this.observer.view, desktop) };
  }

  /** Looks once more, and keeps looking until a new finding counts, `isDone`, or `ms` have passed. True if one came. */
  async linger(ms: number, isDone = () => false): Promise<boolean> {
    this.#placeFindings();
    const known = this.#findings.length;
    const hasCome = () => this.observer.findings.slice(known).some(({ suppression }) => !suppression);
    await this.untilOver(async () => {
      await this.observer.look();
      await this.observer.waitFor(() => hasCome() || isDone(), ms);
    });
    this.#placeFindings({ delayMs: Math.round(performance.now() - this.#lastStep.ended) });
    return hasCome();
  }

  /** Gives nothing if the program ends first, or cannot go on. */
  async untilOver<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return this.#over ? undefined : await work();
    } catch (error) {
      if (!(error instanceof TestOver)) throw error;
      this.#over = true;
      return undefined;
    }
  }

  /** The steps since the last report, and the findings since the start. */
  report(): TestResult {
    this.#placeFindings();
    const { failed, log, view } = this.observer;
    const hasFindings = this.#findings.length > 0;
    const result: TestResult = {
      ...this.#result,
      ended: failed ? 'failed' : this.#over ? 'quit' : 'completed',
      findings: this.#findings.filter(({ suppression }) => !suppression),
      suppressed: this.#findings.filter(({ suppression }) => suppression),
      failureFrame: hasFindings && this.#options.failureFrame ? this.#screenshots.take(view) : undefined,
      log: hasFindings ? log : '',
      plainFields: [...this.#context.redactor.plainFields],
      notices: this.observer.target.notices?.(),
      checks: this.#context.checks.takeTallies(),
      inputs: this.#performer.inputs,
      ms: performance.now() - this.start.began,
    };
    this.#result = emptyResult(result.warm);
    return result;
  }

  /** Puts a step on record that has just been performed, by Rummage or by the tester. */
  async record(
    event: LiveEvent,
    before: { view: View; time: number; area?: Rect | undefined; unfinished?: string[] },
    { value, inserted }: Pick<PerformedStep, 'value' | 'inserted'>,
  ): Promise<PerformedStep> {
    const { performed, outcomes } = this.#result;
    const effects = effectsBetween(before.view, this.observer.view);
    const started = this.observer.unfinished.filter((id) => before.unfinished?.includes(id) === false);
    this.#leftWork.push(...started.map((id) => ({ id, event: event.id })));
    const openedDocument =
      event.gesture === 'choose-file' &&
      this.#context.files.hasOpened(value ?? '', before.view, this.observer.view, this.#workFolder);
    const noted = await this.#noteState(performed.length);
    const step: PerformedStep = {
      ...noted,
      event: event.id,
      ...(value !== undefined && { value }),
      label: labelOf(event),
      gesture: event.gesture,
      reaching: inserted && onlyOpens(event, effects),
      planned: outcomes.length,
      inserted,
      effects,
      stateHash: stateHash(this.observer.view),
      ms: performance.now() - before.time,
      ...(started.length > 0 && { leftWork: true }),
      ...(openedDocument && { openedDocument }),
      target: this.#options.film && before.area ? this.#screenshots.locate(before.area) : undefined,
    };
    performed.push(step);
    this.#lastStep = { index: this.#lastStep.index + 1, ended: performance.now() };
    this.#placeFindings();
    return step;
  }

  /** Puts the observer's new findings down to the last step, which then did more than reach a widget. */
  #placeFindings(timing: Pick<TestFinding, 'delayMs'> = {}): void {
    const fresh = this.observer.findings.slice(this.#findings.length);
    this.#findings.push(...fresh.map((finding) => ({ after: this.#lastStep.index, ...finding, ...timing })));
    const step = this.#result.performed.at(-1);
    if (step && fresh.length > 0) step.reaching = false;
  }

  /** A replay will not take a way that led nowhere, so a window or tab that it left open is a step of its own. */
  #keepVainWay(): void {
    const { performed, outcomes } = this.#result;
    for (const step of performed.filter(({ planned }) => planned === outcomes.length)) {
      const isTab = this.observer.view.events.get(step.event)?.widget?.role === 'tab';
      if (isTab || step.effects.opened.length > 0) step.reaching = false;
    }
  }

  #forChecks(): RunningTest {
    return {
      ...seenBy(this.observer, this.#context.desktop),
      strict: this.#options.strict === true,
      frame: () => (this.#options.film ? this.#screenshots.take(this.observer.view) : undefined),
      performed: () => this.#result.performed,
      lastStep: () => this.#lastStep.index,
      hasFailed: () =>
        this.#findings.some(
          ({ after, origin }) => after >= 0 && origin !== 'property' && origin !== 'critical',
        ),
      perform: (step, inserted) => this.#navigator.perform(step, inserted),
      report: (finding) => {
        this.observer.report(finding);
        this.#placeFindings();
      },
    };
  }

  #ordinaryValue(event: LiveEvent): string | undefined {
    return valuesFor({
      ...describe(event, this.#context.files),
      targets: dropTargetsOf(event, this.observer.view),
    })[0];
  }

  async #operate(event: LiveEvent, given: string | undefined, inserted: boolean): Promise<void> {
    const value = given ?? this.#ordinaryValue(event);
    this.#placeFindings();
    const { view, unfinished } = this.observer;
    const before = { view, unfinished, time: performance.now() };
    const hitTest = new HitTest(this.observer, event);
    const inputs = this.#performer.inputs;
    try {
      const perform = () => this.#performer.perform(event, value, hitTest);
      await (event.gesture === 'restart' ? this.#restart(perform) : perform());
    } finally {
      if (this.#performer.inputs > inputs)
        await this.record(event, { ...before, area: hitTest.area }, { value, inserted });
    }
  }

  async #restart(closeMainWindow: () => Promise<void>): Promise<void> {
    const refusal = this.#context.guard.againstWay('close', this.observer.view);
    if (refusal) throw refusal;
    if (this.#hasRestarted && !this.#options.strict)
      throw new Obstruction('disabled', 'A test restarts the program only once.');
    await quit(this.observer, closeMainWindow);
    this.#hasRestarted = true;
    await this.start.relaunch();
    await this.setUp();
    if (this.#over) throw new TestOver();
  }

  async #noteState(after: number): Promise<Pick<PerformedStep, 'state' | 'frame' | 'rarity'>> {
    const { desktop, discoveries } = this.#context;
    const { view, target } = this.observer;
    discoveries?.noteView(view, after, this.#result, this.#options.portraits === true);
    const hits = (await target.hits?.()) ?? [];
    return {
      rarity: discoveries?.noteHits(hits, after, this.#result),
      state: this.#options.states ? guiState(view, desktop) : undefined,
      frame: this.#options.film ? this.#screenshots.take(view) : undefined,
    };
  }
}
