import type { Random } from '../model/random.ts';
import type { Goal } from './goal.ts';
import { FREE, range, type Row } from './basics/row.ts';
import { binomial, type Shape } from './basics/shape.ts';
import { NO_TUPLE } from './basics/tuple-space.ts';

/** Adds rows to `start` until every wanted tuple is covered, or there are `limit`. Each is the best of `tries`. */
export function greedyRows(goal: Goal, start: Row[], random: Random, tries = 1, limit = Infinity): Row[] {
  const { space } = goal;
  const rest = { ...goal, wanted: goal.wanted.slice() };
  for (const row of start) space.mark(rest.wanted, row, 0);
  const rows = start.map((row) => {
    if (!row.includes(FREE)) return row;
    const filled = fillRow(rest, [...row], random);
    space.mark(rest.wanted, filled, 0);
    return filled;
  });

  const seeds = new Seeds(rest.wanted, random);
  while (rows.length < limit) {
    let best: Row | undefined;
    let bestGain = 0;
    for (let attempt = 0; attempt < tries; attempt++) {
      const tuple = seeds.pick();
      if (tuple === NO_TUPLE) return rows;
      const row = fillRow(rest, space.templateOf(tuple), random);
      const gain = space.countIn(rest.wanted, row);
      if (gain > bestGain) [best, bestGain] = [row, gain];
    }
    if (!best) break;
    space.mark(rest.wanted, best, 0);
    rows.push(best);
  }
  return rows;
}

/** About how many rows `greedyRows` needs to cover every tuple; a fit to measured sizes. */
export function typicalGreedyRows({ strength, length, symbols }: Shape): number {
  return symbols ** strength * 0.55 * (1 + Math.log(binomial(length - 1, strength - 1)));
}

/** Draws evenly from the tuples that are still flagged. */
class Seeds {
  readonly #flags: Uint8Array;
  readonly #random: Random;
  readonly #tuples: Int32Array;
  #count = 0;

  constructor(flags: Uint8Array, random: Random) {
    this.#flags = flags;
    this.#random = random;
    this.#tuples = new Int32Array(flags.length);
    for (let tuple = 0; tuple < flags.length; tuple++) {
      if (flags[tuple] === 1) this.#tuples[this.#count++] = tuple;
    }
  }

  pick(): number {
    while (this.#count > 0) {
      const slot = this.#random.below(this.#count);
      const tuple = this.#tuples[slot] ?? 0;
      if (this.#flags[tuple] === 1) return tuple;
      this.#tuples[slot] = this.#tuples[--this.#count] ?? 0;
    }
    return NO_TUPLE;
  }
}

/** Gives each free cell the allowed symbol that completes the most wanted tuples. It stays free if none is allowed. */
function fillRow({ space, wanted, allows }: Goal, row: Row, random: Random): Row {
  const { symbols } = space;
  const gains = new Int32Array(symbols);
  for (const position of random.shuffled(range(row.length))) {
    if (row[position] !== FREE) continue;
    gains.fill(0);
    row[position] = 0;
    for (const set of space.setsAt(position)) {
      const first = space.indexOf(row, set);
      if (first === NO_TUPLE) continue;
      const stride = space.strideOf(set, position);
      for (let symbol = 0; symbol < symbols; symbol++) {
        gains[symbol] = (gains[symbol] ?? 0) + (wanted[first + symbol * stride] ?? 0);
      }
    }
    const offset = random.below(symbols);
    do row[position] = takeBest(gains, offset);
    while (row[position] !== FREE && !allows(row));
  }
  return row;
}

/** The symbol with the highest gain, which is then struck out. Ties go to the first from `offset`. */
function takeBest(gains: Int32Array, offset: number): number {
  let best = FREE;
  let bestGain = -1;
  for (let step = 0; step < gains.length; step++) {
    const symbol = (offset + step) % gains.length;
    const gain = gains[symbol] ?? 0;
    if (gain <= bestGain) continue;
    best = symbol;
    bestGain = gain;
  }
  if (best !== FREE) gains[best] = -1;
  return best;
}
