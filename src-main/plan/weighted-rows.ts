import type { Goal } from './goal.ts';
import { FREE, range, type Row } from './basics/row.ts';
import { NO_TUPLE, type TupleSpace } from './basics/tuple-space.ts';

/** A wanted tuple that no row holds. */
export interface Gap {
  tuple: number;
  template: Row;
}

/**
 * Rows under repair, with what each cell is worth kept up to date: the weight of the wanted tuples that it alone
 * covers. So a search can price any change without trying it.
 */
export class WeightedRows {
  readonly rows: Row[];
  readonly gaps: Gap[] = [];
  /** Only a gap's weight may change, as it is part of no cell's worth. */
  readonly weights: Int32Array;
  readonly #space: TupleSpace;
  readonly #holderCounts: Int32Array;
  /** The exclusive or of the rows that hold a tuple, which names the row when only one does. */
  readonly #holders: Int32Array;
  readonly #cellWorth: Float64Array;
  readonly #soleTuples: Float64Array;
  readonly #rowsWith: number[][];

  /** The rows must cover the goal. */
  constructor({ space, wanted }: Goal, rows: Row[]) {
    this.rows = rows.map((row) => [...row]);
    this.weights = new Int32Array(wanted);
    this.#space = space;
    this.#holderCounts = new Int32Array(space.size);
    this.#holders = new Int32Array(space.size);
    this.#cellWorth = new Float64Array(rows.length * space.length);
    this.#soleTuples = new Float64Array(rows.length);
    this.#rowsWith = range(space.length * space.symbols).map(() => []);

    // Set by set, which keeps the counts being written in the processor's cache.
    for (let set = 0; set < space.sets; set++) {
      rows.forEach((row, index) => this.#gain(space.indexOf(row, set), set, index));
    }
    rows.forEach((row, index) =>
      row.forEach((symbol, position) => this.rowsWith(position, symbol).push(index)),
    );
  }

  rowsWith(position: number, symbol: number): number[] {
    return symbol === FREE ? [] : (this.#rowsWith[position * this.#space.symbols + symbol] ?? []);
  }

  worthOf(index: number, position: number): number {
    return this.#cellWorth[index * this.#space.length + position] ?? 0;
  }

  write(index: number, position: number, symbol: number): void {
    const space = this.#space;
    const row = this.rows[index] ?? [];
    const old = row[position] ?? FREE;
    row[position] = 0;
    for (const set of space.setsAt(position)) {
      const first = space.indexOf(row, set);
      if (first === NO_TUPLE) continue;
      const stride = space.strideOf(set, position);
      if (old !== FREE) this.#lose(first + old * stride, set, index);
      if (symbol !== FREE && this.#gain(first + symbol * stride, set, index))
        this.#close(first + symbol * stride);
    }
    row[position] = symbol;
    const peers = this.rowsWith(position, old);
    peers.splice(peers.indexOf(index), 1);
    this.rowsWith(position, symbol).push(index);
  }

  /** The row that alone covers the fewest tuples, leaving out those that are deleted. */
  cheapestRow(): number {
    const counts = this.#soleTuples;
    let cheapest = 0;
    for (let index = 1; index < counts.length; index++) {
      if ((counts[index] ?? 0) < (counts[cheapest] ?? 0)) cheapest = index;
    }
    return cheapest;
  }

  /** Leaves an empty row in its place, so that the others keep their indexes. */
  delete(index: number): void {
    for (let position = 0; position < this.#space.length; position++) this.write(index, position, FREE);
    this.rows[index] = [];
    this.#soleTuples[index] = Infinity;
  }

  /** Says whether the row is the first to hold a wanted tuple. */
  #gain(tuple: number, set: number, index: number): boolean {
    if (tuple === NO_TUPLE || this.weights[tuple] === 0) return false;
    const others = this.#holderCounts[tuple] ?? 0;
    const holders = this.#holders[tuple] ?? 0;
    if (others === 0) this.#credit(index, tuple, set, 1);
    if (others === 1) this.#credit(holders, tuple, set, -1);
    this.#holderCounts[tuple] = others + 1;
    this.#holders[tuple] = holders ^ index;
    return others === 0;
  }

  #lose(tuple: number, set: number, index: number): void {
    if (this.weights[tuple] === 0) return;
    const others = (this.#holderCounts[tuple] ?? 0) - 1;
    const holders = (this.#holders[tuple] ?? 0) ^ index;
    this.#holderCounts[tuple] = others;
    this.#holders[tuple] = holders;
    if (others === 1) this.#credit(holders, tuple, set, 1);
    if (others !== 0) return;
    this.#credit(index, tuple, set, -1);
    this.gaps.push({ tuple, template: this.#space.templateOf(tuple) });
  }

  #close(tuple: number): void {
    const slot = this.gaps.findIndex((gap) => gap.tuple === tuple);
    const last = this.gaps.pop();
    if (last && slot < this.gaps.length) this.gaps[slot] = last;
  }

  #credit(index: number, tuple: number, set: number, sign: 1 | -1): void {
    const { strength, length, positions } = this.#space;
    const weight = sign * (this.weights[tuple] ?? 0);
    for (let at = set * strength, end = at + strength; at < end; at++) {
      const cell = index * length + (positions[at] ?? 0);
      this.#cellWorth[cell] = (this.#cellWorth[cell] ?? 0) + weight;
    }
    this.#soleTuples[index] = (this.#soleTuples[index] ?? 0) + sign;
  }
}
