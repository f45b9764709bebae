import type { PlannedStep, TestResult } from '../../model/test.ts';
import type { FaultRig } from './fault-rig.ts';
import { COURSE, firstDifference, type Divergence } from './first-difference.ts';
import { timeOf, type TrialTest } from './trial.ts';

/** Plays a trial's tests on the faulty programs, to see which faults they would have shown, and when. */
export class Judge {
  readonly #rig: FaultRig;
  /** Aspects that have differed between two runs of the reference. */
  readonly #masks = new Set<string>();

  constructor(rig: FaultRig) {
    this.#rig = rig;
  }

  /** `reached` gives the faults whose lines a test reaches, where the rig can tell. */
  async detections(
    tests: TrialTest[],
    faults: string[],
    reached: Map<TrialTest, string[] | undefined>,
  ): Promise<Map<string, number>> {
    const foundAtMs = new Map<string, number>();
    // With all faults active, one run clears a test that shows none of them, and most tests show none.
    const batches = this.#rig.takeReached ? [faults] : faults.map((fault) => [fault]);
    try {
      for (const batch of batches) {
        for (const test of tests) {
          const suspects = batch.filter(
            (fault) => !foundAtMs.has(fault) && (reached.get(test)?.includes(fault) ?? true),
          );
          for (const [fault, after] of await this.#shownBy(test, suspects))
            foundAtMs.set(fault, timeOf(test, after));
        }
      }
    } finally {
      await this.#rig.rest();
    }
    return foundAtMs;
  }

  /** The faults that a test shows, each with the step after which it does. */
  async #shownBy({ steps: all, result: reference }: TrialTest, faults: string[]) {
    // The end of the trial may have cut the test short.
    let steps = reference.ended === 'completed' ? all.slice(0, reference.outcomes.length) : all;
    const shown = new Map<string, number>();
    let isSteady = false;
    for (let suspects = faults; suspects.length > 0; suspects = faults.filter((f) => !shown.has(f))) {
      const together = await this.#run(steps, suspects);
      if (!firstDifference(reference, together, this.#masks)) break;
      if (!isSteady) steps = steps.slice(0, await this.#steadyLength(steps, reference));
      isSteady = true;
      const difference = firstDifference(reference, together, this.#masks);
      if (!difference || difference.steps > steps.length) break;
      const culprit = await this.#culprit(steps, reference, suspects, difference);
      if (culprit === undefined) break;
      shown.set(culprit, difference.after);
    }
    return shown;
  }

  /** Runs the reference again, masks what varies by itself, and says for how many steps it keeps its course. */
  async #steadyLength(steps: PlannedStep[], reference: TestResult): Promise<number> {
    const again = await this.#run(steps, []);
    for (;;) {
      const difference = firstDifference(reference, again, this.#masks);
      if (!difference) return steps.length;
      if (difference.aspects.includes(COURSE)) return Math.max(0, difference.steps - 1);
      for (const aspect of difference.aspects) this.#masks.add(aspect);
    }
  }

  /** The fault that shows the same difference again when it alone is active. */
  async #culprit(all: PlannedStep[], reference: TestResult, suspects: string[], difference: Divergence) {
    const steps = all.slice(0, difference.steps);
    let likeliestFirst = suspects;
    if (suspects.length > 1) {
      await this.#run(steps, suspects);
      likeliestFirst = (this.#rig.takeReached?.() ?? []).filter((f) => suspects.includes(f)).reverse();
    }
    for (const fault of likeliestFirst) {
      const alone = firstDifference(reference, await this.#run(steps, [fault]), this.#masks);
      if (alone?.steps === difference.steps) return fault;
    }
    return undefined;
  }

  #run(steps: PlannedStep[], active: string[]): Promise<TestResult> {
    this.#rig.takeReached?.();
    return this.#rig.run({ steps, states: true }, active);
  }
}
