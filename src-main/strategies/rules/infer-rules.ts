import type { EventId } from '../../model/event.ts';
import type { Rule } from '../../model/rule.ts';
import { isLegal } from '../../plan/legality.ts';

/** The events that a test had performed by some point. */
export type History = EventId[];

/** The histories after which one event went well, and those after which it did not. */
export interface Samples {
  good: History[];
  bad: History[];
}

/** The events that have been seen to enable an event, and to disable it. */
export interface Causes {
  enablers: EventId[];
  disablers: EventId[];
}

export const NO_CAUSES: Causes = { enablers: [], disablers: [] };

/** One bad sample may be chance. */
const MIN_SUPPORT = 2;
const MAX_SUSPECTS = 16;
const MAX_RULES = 12;

export function forbids(rule: Rule, history: History): boolean {
  return !isLegal([...history, rule.event], [rule]);
}

/** Few and simple rules that allow every good sample and forbid as many bad ones as they can. */
export function inferRules(event: EventId, { good, bad }: Samples, causes = NO_CAUSES): Rule[] {
  const rules: Rule[] = [];
  let unexplained = bad;
  while (unexplained.length >= MIN_SUPPORT && rules.length < MAX_RULES) {
    const [best] = candidates(event, { good, bad: unexplained }, causes)
      .map((rule) => ({ rule, left: unexplained.filter((history) => !forbids(rule, history)) }))
      .sort((a, b) => a.left.length - b.left.length);
    if (!best || unexplained.length - best.left.length < MIN_SUPPORT) break;
    rules.push(best.rule);
    unexplained = best.left;
  }
  return merged(rules);
}

/** Each allows every good sample. Of two that explain as much, the earlier is the simpler. */
function candidates(event: EventId, samples: Samples, { enablers, disablers }: Causes): Rule[] {
  const { good, bad } = samples;
  const times = Math.max(0, ...good.map((history) => history.filter((id) => id === event).length + 1));
  const limit: Rule = { kind: 'at-most', event, times };
  if (good.length === 0) return [limit];

  // Many rules fit a few samples by chance, so what was seen to happen comes before what merely fits.
  const hasEnabler = (history: History) => history.some((id) => enablers.includes(id));
  const needs = [good.every(hasEnabler) ? enablers : undefined, commonThreads(samples)];
  const isBlind = enablers.length + disablers.length === 0;
  const suspects = (histories: History[]) => (isBlind ? mostFrequent(histories) : disablers);
  const lastOfGood = new Set(good.map((history) => history.at(-1)));
  const justBefore = suspects(bad.map((history) => history.slice(-1))).filter((id) => !lastOfGood.has(id));
  return [
    ...needs.flatMap((anyOf): Rule[] => (anyOf ? [{ kind: 'requires', event, anyOf }] : [])),
    // Few tests repeat an event often, so a high limit fits the good samples by chance.
    ...(bad.filter((history) => forbids(limit, history)).length >= MIN_SUPPORT * times ** 2 ? [limit] : []),
    ...(good.every(({ length }) => length === 0)
      ? [{ kind: 'only', event, position: 'first' } as const]
      : []),
    { kind: 'not-directly-after', event, anyOf: justBefore.toSorted() },
    ...suspects(bad).flatMap((id): Rule[] => {
      const later = { good: since(id, good), bad: since(id, bad) };
      const isExplained = !isBlind && later.good.every(hasEnabler);
      const until = isExplained ? enablers.filter((enabler) => enabler !== id) : commonThreads(later);
      return until ? [{ kind: 'not-after', event, anyOf: [id], until }] : [];
    }),
  ];
}

function since(id: EventId, histories: History[]): History[] {
  return histories.filter((history) => history.includes(id)).map((h) => h.slice(h.lastIndexOf(id) + 1));
}

function tally(histories: History[]): Map<EventId, number> {
  const counts = new Map<EventId, number>();
  for (const history of histories)
    for (const id of new Set(history)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

function mostFrequent(histories: History[]): EventId[] {
  return [...tally(histories)]
    .filter(([, count]) => count >= MIN_SUPPORT)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_SUSPECTS)
    .map(([id]) => id);
}

/** Events of which every good history has one, and few bad ones do. Nothing if a good history is empty. */
function commonThreads({ good, bad }: Samples): EventId[] | undefined {
  const threads: EventId[] = [];
  const inBad = tally(bad);
  let open = good;
  while (open.length > 0) {
    const [best] = [...tally(open)]
      .map(([id, count]) => ({ id, score: count / (1 + (inBad.get(id) ?? 0)) ** 2 }))
      .sort((a, b) => b.score - a.score);
    if (!best) return undefined;
    threads.push(best.id);
    open = open.filter((history) => !history.includes(best.id));
  }
  return withoutSpares(threads, good).sort();
}

function withoutSpares(threads: EventId[], good: History[]): EventId[] {
  return threads.reduceRight((kept, id) => {
    const others = kept.filter((other) => other !== id);
    return good.every((history) => others.some((other) => history.includes(other))) ? others : kept;
  }, threads);
}

/** Joins rules that differ only in the event that they forbid coming after. */
function merged(rules: Rule[]): Rule[] {
  const alike = Map.groupBy(rules, (rule) =>
    JSON.stringify(rule.kind.startsWith('not-') ? { ...rule, anyOf: [] } : rule),
  );
  return [...alike.values()].map((group) =>
    group.reduce((a, b) =>
      'anyOf' in a && 'anyOf' in b ? { ...a, anyOf: [...a.anyOf, ...b.anyOf].sort() } : a,
    ),
  );
}
