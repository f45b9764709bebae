import type { FaultRig } from './fault-rig.ts';
import { Hearing, type Precedents } from './hearing.ts';
import type { Reached } from './reached.ts';
import { timeOf, type TrialTest } from './trial.ts';

/** Plays a trial's tests on the faulty programs, to see which faults they would have shown, and when. */
export class Judge {
  readonly #rig: FaultRig;
  readonly #precedents: Precedents = {
    masks: new Set(),
    proofs: new Set(),
    readiness: new Map(),
    sides: new Map(),
  };

  constructor(rig: FaultRig) {
    this.#rig = rig;
  }

  /** Without `reached`, the rig has one fault at a time, and any test may show it. */
  async detections(tests: TrialTest[], reached?: Map<TrialTest, Reached>): Promise<Map<string, number>> {
    const { faults } = this.#rig;
    const foundAtMs = new Map<string, number>();
    try {
      for (const batch of reached ? [faults] : faults.map((fault) => [fault])) {
        for (const test of tests) {
          const places = reached?.get(test) ?? new Map(batch.map((fault) => [fault, Infinity]));
          const suspects = new Map([...places].filter(([f]) => batch.includes(f) && !foundAtMs.has(f)));
          const shown = await new Hearing(this.#rig, this.#precedents, test, suspects).hold();
          for (const [fault, after] of shown) foundAtMs.set(fault, timeOf(test, after));
        }
      }
    } finally {
      await this.#rig.rest();
    }
    return foundAtMs;
  }
}
