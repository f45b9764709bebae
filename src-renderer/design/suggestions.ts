import { describeRule } from '../../src-main/design/describe-rule.ts';
import type { Design } from '../../src-main/design/design.ts';
import { addPartition, addRule } from '../../src-main/design/edits.ts';
import type { LearnedRule } from '../../src-main/model/rule.ts';
import type { SuggestedPartition } from '../../src-main/strategies/partitions/suggest-partitions.ts';
import { meaningOf } from './meaning-of.ts';

export interface Suggestion {
  kind: 'Partition' | 'Confirmed rule' | 'Likely rule';
  title: string;
  reason: string;
  events: string[];
  accept: (text: string) => string;
}

/** The rules and partitions that the design does not have yet. */
export function openSuggestions(
  design: Design,
  rules: LearnedRule[],
  partitions: SuggestedPartition[],
): Suggestion[] {
  const written = new Set(design.rules.map(meaningOf));
  const groups = design.partitions.map(({ events }) => new Set(events.map(({ name }) => name)));
  const excluded = new Set(design.excluded);
  return [
    ...rules
      .toSorted((a, b) => Number(b.confirmed) - Number(a.confirmed))
      .filter(({ rule }) => !written.has(meaningOf(rule)))
      .map(({ rule, evidence, confirmed }): Suggestion => {
        const kind = confirmed ? 'Confirmed rule' : 'Likely rule';
        return {
          kind,
          title: describeRule(rule),
          reason: evidence,
          events: [],
          accept: (text) => addRule(text, rule),
        };
      }),
    ...partitions.flatMap(({ name, reason, events: all }): Suggestion[] => {
      const events = all.filter((id) => !excluded.has(id));
      if (events.length === 0 || groups.some((group) => events.every((id) => group.has(id)))) return [];
      return [
        {
          kind: 'Partition',
          title: name,
          reason,
          events,
          accept: (text) => addPartition(text, name, events),
        },
      ];
    }),
  ];
}
