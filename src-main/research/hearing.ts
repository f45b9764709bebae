import type { PlannedStep, TestResult } from '../model/test.ts';
import type { FaultRig } from './fault-rig.ts';
import { COURSE, firstDifference, type Divergence } from './first-difference.ts';
import type { Reached } from './reached.ts';
import type { TrialTest } from './trial.ts';

/** What earlier hearings have shown. */
export interface Precedents {
  /** Aspects that have differed between two runs of the reference. */
  masks: Set<string>;
  /** The differences that each fault is known to make. */
  proofs: Set<string>;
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
  /** Each fault that has shown, with the index of the performed step after which it did. */
  readonly #shown = new Map<string, number>();
  readonly #steps: PlannedStep[];
  /** How many of the steps count. */
  #length: number;
  /** For how many the reference has been seen to do the same twice. */
  #steadySteps = -1;

  constructor(rig: FaultRig, precedents: Precedents, { steps, result }: TrialTest, suspects: Reached) {
    this.#rig = rig;
    this.#precedents = precedents;
    this.#reference = result;
    this.#suspects = suspects;
    this.#steps = steps;
    // The end of the trial may have cut the test short.
    this.#length = result.ended === 'completed' ? result.outcomes.length : steps.length;
  }

  async hold(): Promise<Map<string, number>> {
    await this.#tryTheReady();
    const others = [...this.#suspects.keys()].filter((fault) => !this.#shown.has(fault));
    const sides = Map.groupBy(others, (fault) => this.#precedents.sides.get(fault));
    for (const side of sides.values()) await this.#search(side);
    return this.#shown;
  }

  /** Finding a fault among others takes several runs, so one that usually shows at once gets a short run first. */
  async #tryTheReady(): Promise<void> {
    const { readiness } = this.#precedents;
    for (const [fault, place] of this.#suspects) {
      const record = readiness.get(fault) ?? 0;
      if (record <= 0 || place === Infinity) continue;
      await this.#convict(fault, await this.#run([fault], place + STEPS_TO_SHOW));
      readiness.set(fault, record + (this.#shown.has(fault) ? 1 : -1));
    }
  }

  async #search(suspects: string[]): Promise<void> {
    for (let faults = suspects; faults.length > 0;) {
      const result = await this.#run(faults);
      const difference = await this.#steadyDifference(result);
      if (!difference) return;
      const ordered = this.#likeliestFirst(faults, difference);
      const settled = await this.#settle(await this.#narrowed({ faults: ordered, result }, difference));
      faults = faults.filter((fault) => !settled.includes(fault));
    }
  }

  /** The first difference that lies within what the reference does the same twice. */
  async #steadyDifference(result: TestResult): Promise<Divergence | undefined> {
    const difference = this.#difference(result);
    if (!difference || difference.steps <= this.#steadySteps) return difference;
    await this.#control(difference.steps);
    return this.#steadyDifference(result);
  }

  /** Gives the faults that need no further search. */
  async #settle({ faults, result }: Showing): Promise<string[]> {
    const [fault] = faults;
    if (fault === undefined || faults.length > 1) return this.#setApart(this.#split(faults)[0]);
    const maskedBefore = this.#precedents.masks.size;
    await this.#convict(fault, result);
    // If the difference proved to be noise, the suspect may yet make a real one.
    return this.#shown.has(fault) || this.#precedents.masks.size === maskedBefore ? faults : [];
  }

  /** The first time that a fault makes some difference, the reference must not make it, and the fault must again. */
  async #convict(fault: string, alone: TestResult): Promise<void> {
    const { proofs, readiness } = this.#precedents;
    const difference = this.#difference(alone);
    if (!difference) return;
    const [aspect] = difference.aspects;
    const proof = [fault, aspect, aspect === COURSE && alone.performed[difference.after]?.event].join('\n');
    if (!proofs.has(proof)) {
      await this.#control(difference.steps);
      if (this.#difference(alone)?.after !== difference.after) return this.#convict(fault, alone);
      if (this.#difference(await this.#run([fault], difference.steps))?.after !== difference.after) return;
      proofs.add(proof);
    }
    this.#shown.set(fault, difference.after);
    if (!readiness.has(fault)) readiness.set(fault, 1);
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

  async #setApart(faults: string[]): Promise<string[]> {
    const side = Symbol();
    for (const fault of faults) this.#precedents.sides.set(fault, side);
    await this.#search(faults);
    return faults;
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
    return difference && difference.steps <= this.#length ? difference : undefined;
  }

  /** Runs the reference again. What varies by itself is masked, and the test ends where its course does. */
  async #control(steps: number): Promise<void> {
    const again = await this.#run([], steps);
    this.#steadySteps = Math.max(this.#steadySteps, steps);
    for (let own = this.#difference(again); own; own = this.#difference(again)) {
      if (own.aspects.includes(COURSE)) this.#length = own.steps - 1;
      else for (const aspect of own.aspects) this.#precedents.masks.add(aspect);
    }
  }

  #run(active: string[], steps = Infinity): Promise<TestResult> {
    return this.#rig.run(
      { steps: this.#steps.slice(0, Math.max(0, Math.min(steps, this.#length))), states: true },
      active,
    );
  }
}
