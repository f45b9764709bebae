import { isLegal } from '../plan/legality.ts';
import type { Knowledge } from './knowledge/knowledge.ts';
import { Listed } from './sources/listed.ts';
import { inOrder, type Source } from './sources/source.ts';
import { Sweep } from './sources/sweep.ts';

/** What every strategy starts with: the failures of earlier runs, then the events that were asked for first. */
export function openingTests(knowledge: Knowledge, finished: Set<string>): Source {
  const { knownFailures = [], first = [], design, isExcluded } = knowledge.context;
  const retries = knownFailures
    .filter((steps) => {
      const events = steps.map(({ event }) => event);
      return !events.some(isExcluded) && isLegal(events, design.rules);
    })
    .map((steps) => ({ steps, origin: 'known failure' }));
  const asked = new Set(first);
  const sweeps = asked.size > 0 ? [new Sweep(knowledge, ({ id }) => asked.has(id))] : [];
  return inOrder(new Listed(retries, finished), ...sweeps);
}
