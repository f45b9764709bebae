import { signatureOf } from '../../bugs/cause.ts';
import type { EventId, Step } from '../../model/event.ts';
import type { TestResult } from '../../model/test.ts';

interface Tally {
  failures: number;
  tries: number;
}

/** One failure at one event. It gets more general with each occurrence. */
interface FatalStep extends Tally {
  signature: string;
  /** The events that came earlier in every occurrence. */
  always: Set<EventId>;
  /** By the values in play, since a field that fails on a word may fail in another way on a zero. */
  byValues: Map<string, Tally>;
}

/** A failure loses the rest of a test, so a step that seldom fails is still worth leaving out. */
const CAUTION = 2.5;
const FAILURES_WHATEVER_THE_VALUE = 8;
/** Now and then a fatal step is taken all the same, in case another failure hides behind it. */
const MAX_RISK = 0.95;
/** How far back a value is taken to be in play. */
const RECENT_STEPS = 6;

/** Learns what leads to each failure that ends a test, so that tests can go past it instead of finding it again. */
export class FatalSteps {
  readonly #byEvent = new Map<EventId, FatalStep[]>();

  /** How strongly to avoid a step after those `before` it, from 0 to 1. */
  risk(step: Step, before: Step[]): number {
    const risks = this.#matching(step, before).map((fatal) => {
      const tally = fatal.byValues.get(valuesInPlay(fatal, step, before));
      if (tally) return (CAUTION * tally.failures) / tally.tries;
      // Other values get their turn, until it is plain that the value makes no difference.
      return fatal.failures > FAILURES_WHATEVER_THE_VALUE ? fatal.failures / fatal.tries : 0;
    });
    return Math.min(MAX_RISK, Math.max(0, ...risks));
  }

  record(steps: Step[], { outcomes, performed, findings, ended }: TestResult): void {
    // A failure that the program survives costs nothing.
    const finding = ended === 'failed' ? findings.at(-1) : undefined;
    const culprit = finding && performed[finding.after]?.planned;
    const before: Step[] = [];
    for (const [index, step] of steps.entries()) {
      if (finding && index === culprit) {
        count(this.#widened(signatureOf(finding), step, before), step, before, 1);
        return;
      }
      if (outcomes[index] !== 'done') continue;
      for (const fatal of this.#matching(step, before)) count(fatal, step, before, 0);
      before.push(step);
    }
  }

  #matching({ event }: Step, before: Step[]): FatalStep[] {
    const fatalSteps = this.#byEvent.get(event);
    if (!fatalSteps) return [];
    const earlier = eventsOf(before);
    return fatalSteps.filter(({ always }) => always.isSubsetOf(earlier));
  }

  #widened(signature: string, { event }: Step, before: Step[]): FatalStep {
    const fatalSteps = this.#byEvent.get(event) ?? [];
    const known = fatalSteps.find((fatal) => fatal.signature === signature);
    if (known) return Object.assign(known, { always: known.always.intersection(eventsOf(before)) });
    const fatal = { signature, always: eventsOf(before), byValues: new Map(), failures: 0, tries: 0 };
    this.#byEvent.set(event, [...fatalSteps, fatal]);
    return fatal;
  }
}

function eventsOf(steps: Step[]): Set<EventId> {
  return new Set(steps.map(({ event }) => event));
}

function valuesInPlay({ always }: FatalStep, step: Step, before: Step[]): string {
  const recent = before
    .slice(-RECENT_STEPS)
    .findLast(({ event, value }) => value !== undefined && always.has(event));
  return JSON.stringify([step.value, recent?.value]);
}

function count(fatal: FatalStep, step: Step, before: Step[], failures: 0 | 1): void {
  const values = valuesInPlay(fatal, step, before);
  const own = fatal.byValues.get(values) ?? { failures: 0, tries: 0 };
  fatal.byValues.set(values, own);
  for (const tally of [fatal, own]) {
    tally.failures += failures;
    tally.tries++;
  }
}
