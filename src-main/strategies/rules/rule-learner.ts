import type { EventId } from '../../model/event.ts';
import type { Rule } from '../../model/rule.ts';
import { forbids, inferRules, NO_CAUSES, type Causes, type History, type Samples } from './infer-rules.ts';

/** One chance for an event to go well. */
export interface Observation {
  event: EventId;
  history: History;
  good: boolean;
  /** It was attempted, and not only seen to be enabled or disabled. */
  tried: boolean;
}

export interface Hypothesis {
  rule: Rule;
  /** Tests that went against the rule after it was drawn up, and ended as it said they would. */
  trials: number;
  /** The samples that it forbids, and the good ones. */
  explained: number;
  allowed: number;
}

interface EventSamples extends Samples {
  /** How many times each sample has been kept. */
  known: Map<string, number>;
  hypotheses: Hypothesis[];
  /** Bad samples that no rule explains, and how many it takes to make inferring again worth its cost. */
  surprises: number;
  patience: number;
  stale: boolean;
}

export const TRIALS_TO_CONFIRM = 6;
const MAX_SAMPLES = 80;
const MAX_REPEATS = 2;
/** Longer histories say little, so they are kept only when they refute a rule. */
const MAX_HISTORY = 14;

export function isConfirmed({ trials }: Hypothesis): boolean {
  return trials >= TRIALS_TO_CONFIRM;
}

/** Keeps rules that fit what has been seen. A single good sample overturns a rule, confirmed or not. */
export class RuleLearner {
  readonly #subjects = new Map<EventId, EventSamples>();

  readonly #causesOf: (event: EventId) => Causes;

  constructor(causesOf: (event: EventId) => Causes = () => NO_CAUSES, earlier: Hypothesis[] = []) {
    this.#causesOf = causesOf;
    for (const hypothesis of earlier) this.#subject(hypothesis.rule.event).hypotheses.push({ ...hypothesis });
  }

  hasFailed(event: EventId): boolean {
    const subject = this.#subjects.get(event);
    return subject !== undefined && subject.bad.length + subject.hypotheses.length > 0;
  }

  /** Takes the observations of one test. */
  learn(observations: Iterable<Observation>): void {
    const upheld = new Set<Hypothesis>();
    for (const { event, history, good, tried } of observations) {
      const subject = this.#subject(event);
      const objecting = subject.hypotheses.filter(({ rule }) => forbids(rule, history));
      const refutes = good && objecting.length > 0;
      const surprises = !good && objecting.length === 0;
      if (refutes) {
        subject.hypotheses = subject.hypotheses.filter((hypothesis) => !objecting.includes(hypothesis));
        subject.stale = true;
      }
      // Where two rules forbid a step, its refusal proves neither.
      if (!good && tried && objecting[0] && objecting.length === 1) upheld.add(objecting[0]);

      const samples = good ? subject.good : subject.bad;
      const hasRoom = samples.length < (surprises ? 2 : 1) * MAX_SAMPLES && history.length <= MAX_HISTORY;
      if (!refutes && !hasRoom) continue;
      const key = [good, ...history].join('\n');
      const repeats = subject.known.get(key) ?? 0;
      // Some rules forbid a single history, such as the empty one. Only its repeats can speak for them.
      if (repeats >= (surprises ? MAX_REPEATS : 1)) continue;
      subject.known.set(key, repeats + 1);
      samples.push(history);
      if (surprises && (++subject.surprises >= subject.patience || repeats === 1)) subject.stale = true;
      for (const hypothesis of good ? subject.hypotheses : objecting)
        hypothesis[good ? 'allowed' : 'explained']++;
    }
    for (const hypothesis of upheld) hypothesis.trials++;
  }

  about(events: Iterable<EventId> = this.#subjects.keys()): Hypothesis[] {
    return [...events].flatMap((event) => {
      const subject = this.#subjects.get(event);
      if (subject?.stale) revise(event, subject, this.#causesOf(event));
      return subject?.hypotheses ?? [];
    });
  }

  #subject(event: EventId): EventSamples {
    let subject = this.#subjects.get(event);
    if (!subject) {
      subject = {
        good: [],
        bad: [],
        known: new Map(),
        hypotheses: [],
        surprises: 0,
        patience: 2,
        stale: false,
      };
      this.#subjects.set(event, subject);
    }
    return subject;
  }
}

function revise(event: EventId, subject: EventSamples, causes: Causes): void {
  const trials = new Map(subject.hypotheses.map((old) => [JSON.stringify(old.rule), old.trials]));
  subject.hypotheses = inferRules(event, subject, causes).map((rule) => ({
    rule,
    trials: trials.get(JSON.stringify(rule)) ?? 0,
    explained: subject.bad.filter((history) => forbids(rule, history)).length,
    allowed: subject.good.length,
  }));
  subject.stale = false;
  subject.surprises = 0;
  subject.patience += 0.5;
}
