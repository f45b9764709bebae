import { ProbeSet } from './probe-set.ts';
import type { PerformedStep, TestResult } from './test.ts';

/** Tells which steps of a test showed something that no earlier test had. */
export class Novelty {
  readonly #probes = new ProbeSet();
  readonly #effects = new Set<string>();

  /** For each performed step: whether it ran new code, and whether it had an effect that no step has had. */
  of({ performed, hits }: TestResult): { hasNewCode: boolean; hasNewEffect: boolean }[] {
    const withNewCode = new Set(hits.filter((hit) => this.#probes.add([hit]) > 0).map(({ after }) => after));
    return performed.map((step, index) => ({
      hasNewCode: withNewCode.has(index),
      hasNewEffect: this.#hasNewEffect(step),
    }));
  }

  #hasNewEffect({ event, effects: { enabled, disabled, changed, appeared } }: PerformedStep): boolean {
    const known = this.#effects.size;
    for (const [kind, ids] of [enabled, disabled, changed, appeared].entries()) {
      // That a choice ticks itself and unticks the one before it is no news.
      const others = kind === 2 && ids.includes(event) ? [] : ids;
      for (const id of others) this.#effects.add(`${kind}${id}`);
    }
    return this.#effects.size > known;
  }
}
