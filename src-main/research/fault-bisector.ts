import type { PlannedStep, TestResult } from '../model/test.ts';
import type { FaultyPrograms } from './faulty-programs.ts';
import { COURSE, firstDifference, type Divergence } from './first-difference.ts';
import type { Reached } from './reached.ts';
import type { TrialTest } from './trial.ts';

/** What earlier bisections have shown. */
export interface BisectionCache {
  /** Aspects that have differed between two runs of the reference. */
  masks: Set<string>;
  /** The differences that each fault is known to make. */
  confirmed: Set<string>;
  /** For each fault that some test has shown: how much more often it has shown at once than not. */
  readiness: Map<string, number>;
  /** Faults that show only together are put in different groups, and never run together again. */
  groups: Map<string, symbol>;
}

interface FaultyRun {
  faults: string[];
  result: TestResult;
}

/** A fault's effect often shows a step or two after its line has run. */
const STEPS_TO_SHOW = 4;

/**
 * Finds the faults that one test shows. A fault counts only if it shows alone, but most show
 * nothing, and one run with all of those active clears them.
 */
export class FaultBisector {
  readonly #programs: FaultyPrograms;
  readonly #cache: BisectionCache;
  readonly #reference: TestResult;
  readonly #candidates: Reached;
  /** Each fault that has shown, with the index of the performed step after which it did. */
  readonly #shown = new Map<string, number>();
  readonly #steps: PlannedStep[];
  /** How many of the steps count. */
  #length: number;
  /** For how many the reference has been seen to do the same twice. */
  #steadySteps = -1;

  constructor(
    programs: FaultyPrograms,
    cache: BisectionCache,
    { steps, result }: TrialTest,
    candidates: Reached,
  ) {
    this.#programs = programs;
    this.#cache = cache;
    this.#reference = result;
    this.#candidates = candidates;
    this.#steps = steps;
    // The end of the trial may have cut the test short.
    this.#length = result.ended === 'completed' ? result.outcomes.length : steps.length;
  }

  async shownFaults(): Promise<Map<string, number>> {
    await this.#tryTheReady();
    const others = [...this.#candidates.keys()].filter((fault) => !this.#shown.has(fault));
    const groups = Map.groupBy(others, (fault) => this.#cache.groups.get(fault));
    for (const group of groups.values()) await this.#search(group);
    return this.#shown;
  }

  /** Finding a fault among others takes several runs, so one that usually shows at once gets a short run first. */
  async #tryTheReady(): Promise<void> {
    const { readiness } = this.#cache;
    for (const [fault, place] of this.#candidates) {
      const record = readiness.get(fault) ?? 0;
      if (record <= 0 || place === Infinity) continue;
      await this.#confirm(fault, await this.#run([fault], place + STEPS_TO_SHOW));
      readiness.set(fault, record + (this.#shown.has(fault) ? 1 : -1));
    }
  }

  async #search(candidates: string[]): Promise<void> {
    for (let faults = candidates; faults.length > 0;) {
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
  async #settle({ faults, result }: FaultyRun): Promise<string[]> {
    const [fault] = faults;
    if (fault === undefined || faults.length > 1) return this.#isolate(this.#split(faults)[0]);
    const maskedBefore = this.#cache.masks.size;
    await this.#confirm(fault, result);
    // If the difference proved to be noise, the candidate may yet make a real one.
    return this.#shown.has(fault) || this.#cache.masks.size === maskedBefore ? faults : [];
  }

  /** The first time that a fault makes some difference, the reference must not make it, and the fault must again. */
  async #confirm(fault: string, alone: TestResult): Promise<void> {
    const { confirmed, readiness } = this.#cache;
    const difference = this.#difference(alone);
    if (!difference) return;
    const [aspect] = difference.aspects;
    const key = [fault, aspect, aspect === COURSE && alone.performed[difference.after]?.event].join('\n');
    if (!confirmed.has(key)) {
      await this.#control(difference.steps);
      if (this.#difference(alone)?.after !== difference.after) return this.#confirm(fault, alone);
      if (this.#difference(await this.#run([fault], difference.steps))?.after !== difference.after) return;
      confirmed.add(key);
    }
    this.#shown.set(fault, difference.after);
    if (!readiness.has(fault)) readiness.set(fault, 1);
  }

  /** One fault that makes a difference by the same step, or faults of which neither part does. */
  async #narrowed(run: FaultyRun, difference: Divergence): Promise<FaultyRun> {
    if (run.faults.length === 1) return run;
    for (const faults of this.#split(run.faults)) {
      const result = await this.#run(faults, difference.steps);
      if (this.#difference(result)) return this.#narrowed({ faults, result }, difference);
    }
    return run;
  }

  async #isolate(faults: string[]): Promise<string[]> {
    const group = Symbol();
    for (const fault of faults) this.#cache.groups.set(fault, group);
    await this.#search(faults);
    return faults;
  }

  /** Those that have shown before, and then those whose lines ran just before the difference. */
  #likeliestFirst(faults: string[], { steps }: Divergence): string[] {
    const gap = (fault: string) => Math.abs(steps - (this.#candidates.get(fault) ?? 0));
    const isNew = (fault: string) => Number(!this.#cache.readiness.has(fault));
    return faults.toSorted((a, b) => isNew(a) - isNew(b) || gap(a) - gap(b));
  }

  #split(faults: string[]): [string[], string[]] {
    const known = faults.findIndex((fault) => !this.#cache.readiness.has(fault));
    const cut = Math.ceil((known > 0 ? known : faults.length) / 2);
    return [faults.slice(0, cut), faults.slice(cut)];
  }

  #difference(result: TestResult): Divergence | undefined {
    const difference = firstDifference(this.#reference, result, this.#cache.masks);
    return difference && difference.steps <= this.#length ? difference : undefined;
  }

  /** Runs the reference again. What varies by itself is masked, and the test ends where its course does. */
  async #control(steps: number): Promise<void> {
    const again = await this.#run([], steps);
    this.#steadySteps = Math.max(this.#steadySteps, steps);
    for (let own = this.#difference(again); own; own = this.#difference(again)) {
      if (own.aspects.includes(COURSE)) this.#length = own.steps - 1;
      else for (const aspect of own.aspects) this.#cache.masks.add(aspect);
    }
  }

  #run(active: string[], steps = Infinity): Promise<TestResult> {
    return this.#programs.run(
      { steps: this.#steps.slice(0, Math.max(0, Math.min(steps, this.#length))), states: true },
      active,
    );
  }
}
