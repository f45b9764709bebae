import type { FaultyPrograms } from './faulty-programs.ts';
import { FaultBisector, type BisectionCache } from './fault-bisector.ts';
import type { Reached } from './reached.ts';
import { timeOf, type TrialTest } from './trial.ts';

/** Plays a trial's tests on the faulty programs, to see which faults they would have shown, and when. */
export class FaultDetector {
  readonly #programs: FaultyPrograms;
  readonly #cache: BisectionCache = {
    masks: new Set(),
    confirmed: new Set(),
    readiness: new Map(),
    groups: new Map(),
  };

  constructor(programs: FaultyPrograms) {
    this.#programs = programs;
  }

  /** Without `reached`, one fault is active at a time, and any test may show it. */
  async detections(tests: TrialTest[], reached?: Map<TrialTest, Reached>): Promise<Map<string, number>> {
    const { faults } = this.#programs;
    const foundAtMs = new Map<string, number>();
    try {
      for (const batch of reached ? [faults] : faults.map((fault) => [fault])) {
        for (const test of tests) {
          const places = reached?.get(test) ?? new Map(batch.map((fault) => [fault, Infinity]));
          const candidates = new Map([...places].filter(([f]) => batch.includes(f) && !foundAtMs.has(f)));
          const shown = await new FaultBisector(this.#programs, this.#cache, test, candidates).shownFaults();
          for (const [fault, after] of shown) foundAtMs.set(fault, timeOf(test, after));
        }
      }
    } finally {
      await this.#programs.rest();
    }
    return foundAtMs;
  }
}
