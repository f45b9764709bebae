import type { Knowledge } from './knowledge/knowledge.ts';
import type { Source } from './sources/source.ts';
import { Sweep } from './sources/sweep.ts';

/** What every strategy starts with: the events that were asked for first. */
export function openingTests(knowledge: Knowledge): Source[] {
  const asked = new Set(knowledge.context.first);
  return asked.size > 0 ? [new Sweep(knowledge, ({ id }) => asked.has(id))] : [];
}
