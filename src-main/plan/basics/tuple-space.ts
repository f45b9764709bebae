import { FREE, freeRow, range, type Row } from './row.ts';
import { binomial, type Shape } from './shape.ts';

/** What `indexOf` gives where a row has a free cell. */
export const NO_TUPLE = -1;

/** Numbers the tuples of a shape: by set of positions, then by symbols, read as digits. */
export class TupleSpace implements Shape {
  readonly strength: number;
  readonly length: number;
  readonly symbols: number;
  /** How many sets of positions there are. */
  readonly sets: number;
  /** How many tuples each set has. */
  readonly perSet: number;
  readonly size: number;
  /** Each set's positions in rising order, one set after another. */
  readonly positions: Uint16Array;
  #setsAt: Int32Array[] | undefined;

  constructor({ strength, length, symbols }: Shape) {
    this.strength = strength;
    this.length = length;
    this.symbols = symbols;
    this.sets = binomial(length, strength);
    this.perSet = symbols ** strength;
    this.size = this.sets * this.perSet;
    this.positions = new Uint16Array(this.sets * strength);

    const current = range(strength);
    for (let set = 0; set < this.sets; set++) {
      this.positions.set(current, set * strength);
      const slot = current.findLastIndex((position, index) => position < length - strength + index);
      for (let index = strength - 1; index >= slot && slot >= 0; index--) {
        current[index] = (current[slot] ?? 0) + 1 + index - slot;
      }
    }
  }

  positionsOf(set: number): Uint16Array {
    return this.positions.subarray(set * this.strength, (set + 1) * this.strength);
  }

  /** The sets that hold a position. */
  setsAt(position: number): Int32Array {
    this.#setsAt ??= this.#groupSets();
    return this.#setsAt[position] ?? new Int32Array();
  }

  /** The tuple that a row has at a set of positions. */
  indexOf(row: Row, set: number): number {
    const { strength, symbols, positions } = this;
    let index = set;
    for (let at = set * strength, end = at + strength; at < end; at++) {
      const symbol = row[positions[at] ?? 0] ?? FREE;
      if (symbol === FREE) return NO_TUPLE;
      index = index * symbols + symbol;
    }
    return index;
  }

  /** How far a tuple's number moves when its symbol at this position rises by one. */
  strideOf(set: number, position: number): number {
    let stride = 1;
    for (let at = (set + 1) * this.strength - 1; this.positions[at] !== position; at--)
      stride *= this.symbols;
    return stride;
  }

  setOf(tuple: number): number {
    return Math.floor(tuple / this.perSet);
  }

  /** A row that holds the tuple and is otherwise free. */
  templateOf(tuple: number): Row {
    const row = freeRow(this.length);
    const first = this.setOf(tuple) * this.strength;
    for (let slot = this.strength - 1, rest = tuple; slot >= 0; slot--) {
      row[this.positions[first + slot] ?? 0] = rest % this.symbols;
      rest = Math.floor(rest / this.symbols);
    }
    return row;
  }

  /** How many of a row's tuples are flagged. */
  countIn(flags: Uint8Array, row: Row): number {
    let count = 0;
    for (let set = 0; set < this.sets; set++) {
      const tuple = this.indexOf(row, set);
      if (tuple !== NO_TUPLE) count += flags[tuple] ?? 0;
    }
    return count;
  }

  /** Sets the flags of a row's tuples, and says how many that changed. */
  mark(flags: Uint8Array, row: Row, value: 0 | 1): number {
    let changed = 0;
    for (let set = 0; set < this.sets; set++) {
      const tuple = this.indexOf(row, set);
      if (tuple === NO_TUPLE || flags[tuple] === value) continue;
      flags[tuple] = value;
      changed++;
    }
    return changed;
  }

  #groupSets(): Int32Array[] {
    const each = binomial(this.length - 1, this.strength - 1);
    const grouped = new Int32Array(this.positions.length);
    const next = range(this.length).map((position) => position * each);
    this.positions.forEach((position, at) => {
      const slot = next[position] ?? 0;
      grouped[slot] = Math.floor(at / this.strength);
      next[position] = slot + 1;
    });
    return range(this.length).map((position) => grouped.subarray(position * each, (position + 1) * each));
  }
}
