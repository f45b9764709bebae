import type { Desktop } from '../desktop/desktop.ts';
import type { Finding } from '../model/finding.ts';
import type { Rect } from '../model/geometry.ts';
import { UserError } from '../model/user-error.ts';
import type { PerformedStep, PlannedStep, TestOptions, TestResult } from '../model/test.ts';
import { valuesFor } from '../model/values.ts';
import { Camera } from './camera.ts';
import type { Discoveries } from './discoveries.ts';
import { effectsBetween, stateHash } from './effects.ts';
import { guiState } from './gui-state.ts';
import { Hands } from './hands.ts';
import type { Start } from './launcher.ts';
import { Navigator } from './navigator.ts';
import { Sights } from './sights.ts';
import { describe, labelOf } from './view.ts';
import type { LiveEvent, View } from './view.ts';
import { TestOver } from './watch.ts';
import type { Watch } from './watch.ts';

export interface Workplace {
  desktop: Desktop;
  /** Absent for a test that only repeats what is known, whose result no model will hear. */
  discoveries?: Discoveries;
  files: string[];
}

function onlyOpens({ widget, gesture }: LiveEvent, { opened, closed }: PerformedStep['effects']): boolean {
  if (widget?.role === 'menu' || widget?.role === 'tab' || gesture === 'context-menu') return true;
  return opened.length > 0 && closed.length === 0;
}

/** Performs steps on one start of the program, and keeps the record of them. */
export class TestRun {
  readonly watch: Watch;
  readonly #workplace: Workplace;
  readonly #options: TestOptions;
  readonly #hands: Hands;
  readonly #camera: Camera;
  readonly #navigator: Navigator;
  readonly #began: number;
  #result: TestResult;
  #over = false;

  constructor(start: Start, workplace: Workplace, options: TestOptions) {
    this.watch = start.watch;
    this.#began = start.began;
    this.#over = start.watch.findings.length > 0;
    this.#workplace = workplace;
    this.#options = options;
    this.#hands = new Hands(workplace.desktop, start.watch, start.workFolder);
    this.#camera = new Camera(workplace.desktop);
    this.#navigator = new Navigator(start.watch, this.#hands, this.#operate.bind(this), options);
    this.#result = emptyResult(start.warm);
  }

  get over(): boolean {
    return this.#over;
  }

  get usedArea(): Rect | undefined {
    return this.#camera.widenTo(this.watch.view);
  }

  /** Performs the set-up steps, which are no part of the record, and notes the state that they leave. */
  async begin(setUp: PlannedStep[]): Promise<void> {
    const operate = (event: LiveEvent, value?: string) =>
      this.#hands.perform(event, value ?? this.#ordinaryValue(event), new Sights(this.watch, event));
    const navigator = new Navigator(this.watch, this.#hands, operate, { strict: true });
    for (const step of setUp) {
      const outcome = await this.untilOver(() => navigator.perform(step));
      if (typeof outcome === 'object') {
        throw new UserError(
          `A set-up step cannot be done. ${outcome.detail}`,
          'Mend the set-up steps in the design.',
        );
      }
    }
    const { state, frame } = await this.#noteState(-1);
    Object.assign(this.#result, { startState: state, startFrame: frame });
  }

  /** False if the test should not go on. */
  async perform(step: PlannedStep): Promise<boolean> {
    if (this.#over) return false;
    const { outcomes, performed } = this.#result;
    const outcome = await this.untilOver(() => this.#navigator.perform(step));
    const last = performed.at(-1);
    // A step that ends the program was done. One whose way ended it was never tried.
    if (outcome ?? (last?.planned === outcomes.length && !last.inserted)) outcomes.push(outcome ?? 'done');
    return outcome === 'done' || (outcome !== undefined && !this.#options.strict);
  }

  async linger(ms: number): Promise<void> {
    await this.untilOver(() => this.watch.waitFor(() => false, ms));
  }

  /** Gives nothing if the program fails or ends first. */
  async untilOver<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return this.#over ? undefined : await work();
    } catch (error) {
      if (!(error instanceof TestOver)) throw error;
      this.#over = true;
      return undefined;
    }
  }

  /** All that has happened since the last report. */
  report(): TestResult {
    const { findings, suppressed, log, view } = this.watch;
    const placed = (finding: Finding) => ({ ...finding, after: this.#result.performed.length - 1 });
    const failed = findings.length > 0;
    const result: TestResult = {
      ...this.#result,
      ended: failed ? 'failed' : this.#over ? 'quit' : 'completed',
      findings: findings.map(placed),
      suppressed: suppressed.splice(0).map(placed),
      failureFrame: failed && this.#options.failureFrame ? this.#camera.shoot(view) : undefined,
      log: failed ? log : '',
      inputs: this.#hands.inputs,
      ms: performance.now() - this.#began,
    };
    this.#result = emptyResult(result.warm);
    return result;
  }

  /** Puts a step on record that has just been performed, by these hands or the tester's. */
  async record(
    event: LiveEvent,
    before: { view: View; time: number; area?: Rect | undefined },
    { value, inserted }: Pick<PerformedStep, 'value' | 'inserted'>,
  ): Promise<PerformedStep> {
    const { performed, outcomes } = this.#result;
    const effects = effectsBetween(before.view, this.watch.view);
    const noted = await this.#noteState(performed.length);
    const step: PerformedStep = {
      ...noted,
      event: event.id,
      ...(value !== undefined && { value }),
      label: labelOf(event),
      gesture: event.gesture,
      reaching: inserted && this.watch.findings.length === 0 && onlyOpens(event, effects),
      planned: outcomes.length,
      inserted,
      effects,
      stateHash: stateHash(this.watch.view),
      ms: performance.now() - before.time,
      target: this.#options.film && before.area ? this.#camera.locate(before.area) : undefined,
    };
    performed.push(step);
    return step;
  }

  #ordinaryValue(event: LiveEvent): string | undefined {
    return valuesFor(describe(event, this.#workplace.files))[0];
  }

  async #operate(event: LiveEvent, given: string | undefined, inserted: boolean): Promise<void> {
    const value = given ?? this.#ordinaryValue(event);
    const before = { view: this.watch.view, time: performance.now() };
    const sights = new Sights(this.watch, event);
    const inputs = this.#hands.inputs;
    try {
      await this.#hands.perform(event, value, sights);
    } finally {
      if (this.#hands.inputs > inputs)
        await this.record(event, { ...before, area: sights.area }, { value, inserted });
    }
  }

  async #noteState(after: number): Promise<Pick<PerformedStep, 'state' | 'frame' | 'rarity'>> {
    const { desktop, discoveries } = this.#workplace;
    const { view, target } = this.watch;
    discoveries?.noteView(view, after, this.#result, this.#options.portraits === true);
    const hits = (await target.hits?.()) ?? [];
    return {
      rarity: discoveries?.noteHits(hits, after, this.#result),
      state: this.#options.states ? guiState(view, desktop) : undefined,
      frame: this.#options.film ? this.#camera.shoot(view) : undefined,
    };
  }
}

function emptyResult(warm: boolean): TestResult {
  const lists = {
    outcomes: [],
    performed: [],
    findings: [],
    suppressed: [],
    sightings: [],
    windows: [],
    hits: [],
  };
  return { ...lists, ended: 'completed', log: '', inputs: 0, ms: 0, warm };
}
