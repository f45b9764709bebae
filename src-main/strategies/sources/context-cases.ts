import type { EventId } from '../../model/event.ts';
import type { Random } from '../../model/random.ts';
import { coveringArray } from '../../plan/covering-array.ts';
import { interleaved } from './listed.ts';

const MAX_STRENGTH = 4;
/** Keeps every array near a hundred rows or fewer. Beyond it, a sample of the context stands for all of it. */
const MAX_CONTEXT = [Infinity, 10, 4, 2];

/**
 * Each context-sensitive event after combinations of its context events, with the event last.
 * Strength 1 puts each before it alone; strength t, any t of them in every order, repeats included.
 * All events get one strength before any gets the next.
 */
export function* contextCases(
  contexts: Map<EventId, EventId[]>,
  random: Random,
): Generator<EventId[], undefined> {
  const arrays = new Map<string, number[][]>();

  function* casesOf(event: EventId, whole: EventId[], strength: number): Generator<EventId[]> {
    const context = random.shuffled(whole).slice(0, MAX_CONTEXT[strength - 1]);
    // One more symbol stands for doing nothing, so that the absence of an event is covered too.
    const shape = { strength, length: strength === 1 ? 1 : strength + 1, symbols: context.length + 1 };
    const key = JSON.stringify(shape);
    const rows = arrays.get(key) ?? coveringArray({ ...shape, seed: 1, effort: 'quick' });
    arrays.set(key, rows);
    for (const row of rows) yield [...row.flatMap((symbol) => context[symbol] ?? []), event];
  }

  for (let strength = 1; strength <= MAX_STRENGTH; strength++) {
    yield* interleaved(
      random.shuffled(contexts).map(([event, context]) => casesOf(event, context, strength)),
    );
  }
}
