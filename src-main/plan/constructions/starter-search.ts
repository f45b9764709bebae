import type { Random } from '../../model/random.ts';
import type { WorkBudget } from '../basics/effort.ts';
import { range, type Row } from '../basics/row.ts';
import type { TupleSpace } from '../basics/tuple-space.ts';
import type { Orbits } from './orbits.ts';

const FIRST_WEIGHT = 10;

export interface StarterTask {
  orbits: Orbits;
  /** Which orbits to meet. */
  due: boolean[];
  /** The symbols that starters may use. */
  alphabet: number[];
  count: number;
}

/** Searches for a few rows that between them meet every orbit that is due. Missed orbits gain weight, as in `RowReducer`. */
export class StarterSearch {
  /** The starters that have missed the fewest orbits so far. */
  closest: { starters: Row[]; gaps: number } = { starters: [], gaps: Infinity };
  readonly #starters: Row[];
  readonly #alphabet: number[];
  readonly #space: TupleSpace;
  readonly #orbits: Orbits;
  readonly #random: Random;
  /** For each starter and set of positions, the number of its tuple within the set. */
  readonly #words: Int32Array;
  readonly #strides: Int32Array[];
  readonly #counts: Int32Array;
  readonly #weights: Int32Array;
  /** It may not change again at once, which would let two gaps trade places for ever. */
  #lastCell = -1;

  constructor(space: TupleSpace, { orbits, due, alphabet, count }: StarterTask, random: Random) {
    this.#space = space;
    this.#orbits = orbits;
    this.#alphabet = alphabet;
    this.#random = random;
    this.#starters = range(count).map(() => range(space.length).map(() => random.pick(alphabet)));
    this.#words = Int32Array.from(
      this.#starters.flatMap((row) => range(space.sets).map((set) => space.indexOf(row, set) % space.perSet)),
    );
    this.#strides = range(space.length).map((position) =>
      space.setsAt(position).map((set) => space.strideOf(set, position)),
    );
    this.#weights = Int32Array.from(due, (isDue) => (isDue ? FIRST_WEIGHT : 0));
    this.#counts = new Int32Array(due.length);
    this.#words.forEach((word, at) => {
      const orbit = orbits.of(at % space.sets, word);
      this.#counts[orbit] = (this.#counts[orbit] ?? 0) + 1;
    });
  }

  /** Says whether the starters now meet every orbit that is due. */
  run(budget: WorkBudget): boolean {
    for (;;) {
      const gaps = this.#findGaps();
      if (gaps.length < this.closest.gaps)
        this.closest = { starters: this.#starters.map((row) => [...row]), gaps: gaps.length };
      if (gaps.length === 0 || budget.isSpent) return gaps.length === 0;
      budget.spend(50 + this.#counts.length);
      const orbit = this.#random.pick(gaps);
      if (!this.#meet(orbit, budget)) this.#weights[orbit] = (this.#weights[orbit] ?? 0) + 1;
    }
  }

  #findGaps(): number[] {
    const gaps = [];
    for (let orbit = this.#counts.indexOf(0); orbit >= 0; orbit = this.#counts.indexOf(0, orbit + 1)) {
      if (this.#weights[orbit] !== 0) gaps.push(orbit);
    }
    return gaps;
  }

  /** Makes the first change of one cell that meets the orbit and loses no more weight than it gains. */
  #meet(orbit: number, budget: WorkBudget): boolean {
    const space = this.#space;
    const sets = this.#orbits.sets[orbit] ?? [];
    const places = sets.length * this.#starters.length;
    const first = this.#random.below(places);
    for (let place = first; place < first + places; place++) {
      const index = Math.floor((place % places) / sets.length);
      const set = sets[place % sets.length] ?? 0;
      const word = this.#words[index * space.sets + set] ?? 0;
      budget.spend(space.strength * this.#alphabet.length * 2);
      for (let slot = space.strength - 1, stride = 1; slot >= 0; slot--, stride *= space.symbols) {
        const position = space.positions[set * space.strength + slot] ?? 0;
        const cell = index * space.length + position;
        if (cell === this.#lastCell) continue;
        const old = this.#starters[index]?.[position] ?? 0;
        for (const symbol of this.#alphabet) {
          if (this.#orbits.of(set, word + (symbol - old) * stride) !== orbit) continue;
          budget.spend(space.setsAt(position).length * 6);
          if (this.#write(index, position, symbol) >= 0) {
            this.#lastCell = cell;
            return true;
          }
          this.#write(index, position, old);
        }
      }
    }
    return false;
  }

  /** Says how much weight that gained. */
  #write(index: number, position: number, symbol: number): number {
    const [orbits, counts, weights, words] = [this.#orbits, this.#counts, this.#weights, this.#words];
    const row = this.#starters[index] ?? [];
    const sets = this.#space.setsAt(position);
    const strides = this.#strides[position] ?? sets;
    const change = symbol - (row[position] ?? 0);
    const first = index * this.#space.sets;
    let gain = 0;
    row[position] = symbol;
    for (let at = 0; at < sets.length; at++) {
      const set = sets[at] ?? 0;
      const before = words[first + set] ?? 0;
      const after = before + change * (strides[at] ?? 0);
      const left = orbits.of(set, before);
      const met = orbits.of(set, after);
      words[first + set] = after;
      counts[left] = (counts[left] ?? 0) - 1;
      if (counts[left] === 0) gain -= weights[left] ?? 0;
      if (counts[met] === 0) gain += weights[met] ?? 0;
      counts[met] = (counts[met] ?? 0) + 1;
    }
    return gain;
  }
}
