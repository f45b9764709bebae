import type { EventId, Model, Step } from '../model/event.ts';
import type { LearnedRule, Rule } from '../model/rule.ts';
import { forbids } from './rules/infer-rules.ts';
import { situation } from './rules/situation.ts';

/** With fewer uses, an order is as likely to be chance as habit. */
const MIN_USES = 3;

/**
 * Rules that a tester's own recordings never break. Recordings show what is usual, not what is
 * possible, so none is confirmed, and a need is suggested only for an event that starts disabled.
 */
export function suggestRules(recordings: Step[][], model: Model): LearnedRule[] {
  const events = new Map(model.events.map((event) => [event.id, event]));
  const sequences = recordings.map((steps) =>
    steps.map(({ event }) => event).filter((id) => events.get(id)?.kind !== 'menu'),
  );
  const uses = sequences.flatMap((sequence) =>
    sequence.map((event, index) => ({
      event,
      history: sequence.slice(0, index),
      isLast: index === sequence.length - 1,
    })),
  );
  return [...Map.groupBy(uses, ({ event }) => event)].flatMap(([event, own]) => {
    const histories = own.map(({ history }) => history);
    const isHabit = own.length >= MIN_USES;
    const rules: Rule[] = [];
    if (events.get(event)?.startsEnabled === false) {
      const enablers = model.events.filter(({ enables }) => enables.includes(event)).map(({ id }) => id);
      const anyOf = enablers.length > 0 || !isHabit ? enablers : lastInCommon(histories);
      if (anyOf.length > 0) rules.push({ kind: 'requires', event, anyOf });
    }
    if (own.every(({ isLast }) => isLast) && (isHabit || events.get(event)?.quits)) {
      rules.push({ kind: 'only', event, position: 'last' });
    } else if (isHabit && histories.every(({ length }) => length === 0)) {
      rules.push({ kind: 'only', event, position: 'first' });
    }
    const count = own.length === 1 ? 'once' : `${own.length} times`;
    return rules
      .filter((rule) => !histories.some((history) => forbids(rule, history)))
      .map((rule) => ({ rule, evidence: `Recorded ${count}, never ${situation(rule)}.`, confirmed: false }));
  });
}

function lastInCommon([first = [], ...others]: EventId[][]): EventId[] {
  return first.filter((id) => others.every((history) => history.includes(id))).slice(-1);
}
