import type { AbstractEvent } from '../model/partition.ts';
import type { Rule } from '../model/rule.ts';

/** Every rule starts in state 0. This is where it goes when it is broken. */
export const BROKEN = -1;

/** One step, with the names that start and end at it: its event's, and those of aggregates. */
interface Moment {
  starts: string[];
  ends: string[];
}

function momentsOf({ name, steps, inner = [] }: AbstractEvent): Moment[] {
  const moments = steps.map(({ event }) => ({ starts: [event], ends: [event] }));
  for (const span of [{ name, first: 0, last: steps.length - 1 }, ...inner]) {
    moments[span.first]?.starts.push(span.name);
    moments[span.last]?.ends.push(span.name);
  }
  return moments;
}

function afterMoment(rule: Rule, state: number, { starts, ends }: Moment): number {
  const isSubject = starts.includes(rule.event);
  const completes = (names: string[]) => ends.some((name) => names.includes(name));
  switch (rule.kind) {
    case 'requires':
      if (isSubject && state === 0) return BROKEN;
      return completes(rule.anyOf) ? 1 : state;
    case 'not-directly-after':
      if (isSubject && state === 1) return BROKEN;
      return completes(rule.anyOf) ? 1 : 0;
    case 'not-after':
      if (isSubject && state === 1) return BROKEN;
      if (completes(rule.anyOf)) return 1;
      return completes(rule.until) ? 0 : state;
    case 'at-most':
      if (!isSubject) return state;
      return state < rule.times ? state + 1 : BROKEN;
    case 'only':
      if (rule.position === 'first') return isSubject && state === 1 ? BROKEN : 1;
      if (state === 1) return BROKEN;
      return ends.includes(rule.event) ? 1 : 0;
  }
}

/** The meaning of the rules: a rule's state after an event, or `BROKEN`. */
export function advance(rule: Rule, state: number, event: AbstractEvent): number {
  return momentsOf(event).reduce(
    (current, moment) => (current === BROKEN ? BROKEN : afterMoment(rule, current, moment)),
    state,
  );
}

/** Only a sequence that holds such an event can break the rule. */
export function isSubjectOf(rule: Rule, { name, steps, inner = [] }: AbstractEvent): boolean {
  return (
    name === rule.event ||
    steps.some(({ event }) => event === rule.event) ||
    inner.some((span) => span.name === rule.event)
  );
}

export function plainEvent(name: string): AbstractEvent {
  return { name, steps: [{ event: name }] };
}

/** The rules that a sequence of these events could break. */
export function rulesAbout(events: AbstractEvent[], rules: Rule[]): Rule[] {
  return rules.filter((rule) => events.some((event) => isSubjectOf(rule, event)));
}
