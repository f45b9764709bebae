import type { PlannedStep, TestResult } from '../../model/test.ts';
import type { FaultRig } from './fault-rig.ts';
import { COURSE, firstDifference, type Divergence } from './first-difference.ts';
import type { TrialTest } from './trial.ts';

/** For each fault whose line a test reaches, about how many of its planned steps that takes. */
export type Reached = Map<string, number>;

/** What earlier hearings have shown. */
export interface Precedents {
  /** Aspects that have differed between two runs of the reference. */
  masks: Set<string>;
  /** For each fault that some test has shown: how much more often it has shown at once than not. */
  readiness: Map<string, number>;
  /** Faults that show only together are put on different sides, and never run together again. */
  sides: Map<string, symbol>;
}

interface Showing {
  faults: string[];
  result: TestResult;
}

/** A fault's effect often shows a step or two after its line has run. */
const STEPS_TO_SHOW = 4;

/**
 * Finds the faults that one test shows. A fault counts only if it shows alone, but most show
 * nothing, and one run with all of those active clears them.
 */
export class Hearing {
  readonly #rig: FaultRig;
  readonly #precedents: Precedents;
  readonly #reference: TestResult;
  readonly #suspects: Reached;
  /** The runs with one fault that differed from the reference. */
  readonly #alone = new Map<string, TestResult>();
  #steps: PlannedStep[];
  /** Whether the reference is known to do the same twice over those steps. */
  #isSteady = false;

  constructor(rig: FaultRig, precedents: Precedents, { steps, result }: TrialTest, suspects: Reached) {
    this.#rig = rig;
    this.#precedents = precedents;
    this.#reference = result;
    this.#suspects = suspects;
    // The end of the trial may have cut the test short.
    this.#steps = result.ended === 'completed' ? steps.slice(0, result.outcomes.length) : steps;
  }

  /** Gives each fault that shows, with the index of the performed step after which it does. */
  async hold(): Promise<Map<string, number>> {
    const { readiness, sides } = this.#precedents;
    await this.#tryTheReady();
    const others = [...this.#suspects.keys()].filter((fault) => !this.#alone.has(fault));
    for (const side of Map.groupBy(others, (fault) => sides.get(fault)).values()) await this.#search(side);
    const shown = new Map<string, number>();
    for (const [fault, result] of this.#alone) {
      const difference = await this.#trueDifference(result);
      if (!difference) continue;
      shown.set(fault, difference.after);
      if (!readiness.has(fault)) readiness.set(fault, 1);
    }
    return shown;
  }

  /** Finding a fault among others takes several runs, so one that usually shows at once gets a short run first. */
  async #tryTheReady(): Promise<void> {
    const { readiness } = this.#precedents;
    for (const [fault, place] of this.#suspects) {
      const record = readiness.get(fault) ?? 0;
      if (record <= 0 || place === Infinity) continue;
      const result = await this.#run([fault], place + STEPS_TO_SHOW);
      if (this.#difference(result)) this.#alone.set(fault, result);
      readiness.set(fault, record + (this.#alone.has(fault) ? 1 : -1));
    }
  }

  async #search(suspects: string[]): Promise<void> {
    for (let faults = suspects; faults.length > 0;) {
      const result = await this.#run(faults);
      this.#isSteady ||= !this.#difference(result);
      const difference = await this.#trueDifference(result);
      if (!difference) return;
      const least = await this.#narrowed(
        { faults: this.#likeliestFirst(faults, difference), result },
        difference,
      );
      const [parted] = this.#split(least.faults);
      faults = faults.filter((fault) => !parted.includes(fault));
      if (least.faults.length === 1) for (const fault of parted) this.#alone.set(fault, least.result);
      else await this.#setApart(parted);
    }
  }

  /** One fault that makes a difference by the same step, or faults of which neither part does. */
  async #narrowed(showing: Showing, difference: Divergence): Promise<Showing> {
    if (showing.faults.length === 1) return showing;
    for (const faults of this.#split(showing.faults)) {
      const result = await this.#run(faults, difference.steps);
      if (this.#difference(result)) return this.#narrowed({ faults, result }, difference);
    }
    return showing;
  }

  async #setApart(faults: string[]): Promise<void> {
    const side = Symbol();
    for (const fault of faults) this.#precedents.sides.set(fault, side);
    await this.#search(faults);
  }

  /** Those that have shown before, and then those whose lines ran just before the difference. */
  #likeliestFirst(faults: string[], { steps }: Divergence): string[] {
    const gap = (fault: string) => Math.abs(steps - (this.#suspects.get(fault) ?? 0));
    const isNew = (fault: string) => Number(!this.#precedents.readiness.has(fault));
    return faults.toSorted((a, b) => isNew(a) - isNew(b) || gap(a) - gap(b));
  }

  #split(faults: string[]): [string[], string[]] {
    const known = faults.findIndex((fault) => !this.#precedents.readiness.has(fault));
    const cut = Math.ceil((known > 0 ? known : faults.length) / 2);
    return [faults.slice(0, cut), faults.slice(cut)];
  }

  #difference(result: TestResult): Divergence | undefined {
    const difference = firstDifference(this.#reference, result, this.#precedents.masks);
    return difference && difference.steps <= this.#steps.length ? difference : undefined;
  }

  /** Before a difference counts, the reference runs again, and what varies by itself is masked or cut off. */
  async #trueDifference(result: TestResult): Promise<Divergence | undefined> {
    if (this.#isSteady || !this.#difference(result)) return this.#difference(result);
    const again = await this.#run([]);
    for (let own = this.#difference(again); own; own = this.#difference(again)) {
      if (own.aspects.includes(COURSE)) {
        this.#steps = this.#steps.slice(0, Math.max(0, own.steps - 1));
        break;
      }
      for (const aspect of own.aspects) this.#precedents.masks.add(aspect);
    }
    this.#isSteady = true;
    return this.#difference(result);
  }

  #run(active: string[], steps = Infinity): Promise<TestResult> {
    return this.#rig.run({ steps: this.#steps.slice(0, steps), states: true }, active);
  }
}
