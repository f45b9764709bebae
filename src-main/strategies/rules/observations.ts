import type { EventId, Step } from '../../model/event.ts';
import type { TestResult } from '../../model/test.ts';
import type { Observation } from './rule-learner.ts';

/** Far into a test nearly everything has happened, so nothing can be told apart. */
const MAX_STEPS = 30;

/**
 * Whether each step of a test could be done. Once an event that `isWatched` has been enabled or
 * disabled, its state after each later step is known too, without trying it.
 */
export function* availability(
  steps: Step[],
  { outcomes, performed }: TestResult,
  isWatched: (id: EventId) => boolean,
): Generator<Observation> {
  const own = new Map(performed.filter((step) => !step.inserted).map((step) => [step.planned, step]));
  const enabled = new Map<EventId, boolean>();
  let history: EventId[] = [];
  for (const [index, { event }] of steps.slice(0, Math.min(outcomes.length, MAX_STEPS)).entries()) {
    const outcome = outcomes[index];
    if (outcome !== 'done') {
      // A covered widget or a refused value says nothing about order.
      const isOrderly = outcome?.reason === 'disabled' || outcome?.reason === 'missing';
      if (isOrderly) yield { event, history, good: false, tried: true };
      continue;
    }
    yield { event, history, good: true, tried: true };
    history = [...history, event];
    const effects = own.get(index)?.effects;
    for (const id of effects?.enabled ?? []) if (isWatched(id)) enabled.set(id, true);
    for (const id of effects?.disabled ?? []) if (isWatched(id)) enabled.set(id, false);
    for (const id of effects?.vanished ?? []) enabled.delete(id);
    for (const [id, good] of enabled) yield { event: id, history, good, tried: false };
  }
}

/** Whether each step that was performed left the program unharmed. */
export function* safety(steps: Step[], { outcomes, performed, ended }: TestResult): Generator<Observation> {
  const culprit = ended === 'failed' ? performed.at(-1)?.planned : undefined;
  let history: EventId[] = [];
  for (const [index, { event }] of steps.slice(0, MAX_STEPS).entries()) {
    if (index === culprit) yield { event, history, good: false, tried: true };
    else if (outcomes[index] === 'done') yield { event, history, good: true, tried: true };
    if (outcomes[index] === 'done') history = [...history, event];
  }
}
