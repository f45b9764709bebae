import { causeOf } from '../../failures/signature.ts';
import type { EventId, Step } from '../../model/event.ts';
import type { TestResult } from '../../model/test.ts';

/** What all occurrences of one failure at one event had in common. It gets more general with each. */
interface Hazard {
  cause: string;
  /** Absent once it has failed with two values. */
  value?: string;
  /** What came earlier in every occurrence, and in any. */
  always: string[];
  ever: Set<string>;
  /** What came earlier in tests that matched but passed, and never in a failure: it may be what prevents it. */
  cures: Set<string>;
  failures: number;
  passes: number;
}

/** Now and then a hazard is walked into all the same, in case another failure hides behind it. */
const MAX_RISK = 0.97;
const MAX_CURES = 30;

/** What a test has done so far, in the terms that hazards are matched in. */
export class Trail extends Set<string> {
  extend({ event, value }: Step): void {
    this.add(event);
    if (value !== undefined) this.add(`${event}\n${value}`);
  }
}

/** Learns what leads to each known failure, so that tests can go past it instead of finding it again. */
export class Hazards {
  readonly #byEvent = new Map<EventId, Hazard[]>();

  /** The chance that a step would only repeat a known failure. */
  risk(step: Step, trail: Trail): number {
    const risks = this.#matching(step, trail)
      .filter(({ cures }) => cures.isDisjointFrom(trail))
      .map(({ failures, passes }) => failures / (failures + passes));
    return Math.min(MAX_RISK, Math.max(0, ...risks));
  }

  record(steps: Step[], { outcomes, performed, findings }: TestResult): void {
    const [finding] = findings;
    const culprit = finding && performed.at(-1)?.planned;
    const trail = new Trail();
    for (const [index, step] of steps.entries()) {
      if (finding && index === culprit) {
        this.#fail(step, trail, causeOf(finding, performed).signature);
        return;
      }
      if (outcomes[index] !== 'done') continue;
      for (const hazard of this.#matching(step, trail)) pass(hazard, trail);
      trail.extend(step);
    }
  }

  #matching({ event, value }: Step, trail: Trail): Hazard[] {
    return (this.#byEvent.get(event) ?? []).filter(
      (hazard) => (hazard.value ?? value) === value && hazard.always.every((token) => trail.has(token)),
    );
  }

  #fail({ event, value }: Step, trail: Trail, cause: string): void {
    const hazards = this.#byEvent.get(event) ?? [];
    const hazard = hazards.find((known) => known.cause === cause);
    if (!hazard) {
      const first = { cause, value, always: [...trail], ever: new Set(trail), failures: 1, passes: 0 };
      this.#byEvent.set(event, [...hazards, { ...first, cures: new Set() }]);
      return;
    }
    if (hazard.value !== value) delete hazard.value;
    hazard.always = hazard.always.filter((token) => trail.has(token));
    hazard.ever = hazard.ever.union(trail);
    hazard.cures = hazard.cures.difference(trail);
    hazard.failures++;
  }
}

function pass(hazard: Hazard, trail: Trail): void {
  if (!hazard.cures.isDisjointFrom(trail)) return;
  const unfamiliar = trail.difference(hazard.ever);
  if (unfamiliar.size === 0 || hazard.cures.size >= MAX_CURES) hazard.passes++;
  else hazard.cures = hazard.cures.union(unfamiliar);
}
