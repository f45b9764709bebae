import type { Random } from '../model/random.ts';
import type { WorkBudget } from './basics/effort.ts';
import { fitRow } from './fit-row.ts';
import type { Goal } from './goal.ts';
import { type Gap, WeightedRows } from './weighted-rows.ts';
import { FREE, range, type Row } from './basics/row.ts';

/** For how many moves a changed cell must keep its symbol. */
const TENURE = 3;
/** How many rows are considered for a change of several cells. */
const SAMPLE = 20;

/** A new form for one row, and the weight that it gains. */
interface Move {
  index: number;
  row: Row;
  gain: number;
}

/**
 * Shrinks a covering array: deletes a row, then moves cells until the tuples that it held are covered again.
 * No move loses weight. A gap that no move can fill gains weight instead, until it outbids what is in its way.
 */
export class RowReducer {
  readonly #goal: Goal;
  readonly #random: Random;
  readonly #weighted: WeightedRows;
  readonly #changedAt: Int32Array;
  /** The rows that have changed since the array was last whole, as they were then. */
  readonly #whole = new Map<number, Row>();
  #size: number;
  #moves = TENURE;

  constructor(goal: Goal, rows: Row[], random: Random) {
    this.#goal = goal;
    this.#random = random;
    this.#weighted = new WeightedRows(goal, rows);
    this.#changedAt = new Int32Array(rows.length * goal.space.length);
    this.#size = rows.length;
  }

  /** The smallest whole array so far. */
  get rows(): Row[] {
    return this.#weighted.rows
      .map((row, index) => this.#whole.get(index) ?? [...row])
      .filter((row) => row.length > 0);
  }

  /** Stops early at `floor` rows, or when one row has cost more than `patience` steps. */
  shrink(budget: WorkBudget, patience: number, floor: number): void {
    const weighted = this.#weighted;
    while (this.#size > floor && !budget.isSpent) {
      const attempt = budget.part(patience);
      if (weighted.gaps.length === 0) {
        const index = weighted.cheapestRow();
        this.#remember(index);
        weighted.delete(index);
        attempt.spend(this.#size + this.#goal.space.positions.length * 4);
      }
      while (weighted.gaps.length > 0) {
        if (attempt.isSpent) return;
        this.#fill(this.#random.pick(weighted.gaps), attempt);
      }
      this.#whole.clear();
      this.#size--;
    }
  }

  #fill(gap: Gap, budget: WorkBudget): void {
    const { weights } = this.#weighted;
    const move = this.#bestCell(gap, budget) ?? this.#someRow(gap, budget);
    this.#moves++;
    budget.spend(100);
    if (move && move.gain >= 0) this.#make(move, budget);
    else weights[gap.tuple] = (weights[gap.tuple] ?? 0) + 1;
  }

  /** The best change of a single cell that fills a gap. Ties go to the cell that has rested longest. */
  #bestCell(gap: Gap, budget: WorkBudget): Move | undefined {
    const { space, allows } = this.#goal;
    const weighted = this.#weighted;
    const positions = space.positionsOf(space.setOf(gap.tuple));
    const { template } = gap;
    let best: Move | undefined;
    let oldest = 0;

    for (const position of positions) {
      const symbol = template[position] ?? FREE;
      const kin = weighted.gaps.filter((other) => other.template[position] === symbol);
      const anchor = (positions[0] === position ? positions[1] : positions[0]) ?? position;
      const near = weighted.rowsWith(anchor, template[anchor] ?? FREE);
      budget.spend(near.length * 2 + weighted.gaps.length);
      for (const index of near) {
        const row = weighted.rows[index] ?? [];
        if (!this.#holds(row, gap, position)) continue;
        const changedAt = this.#changedAt[index * space.length + position] ?? 0;
        if (changedAt + TENURE > this.#moves) continue;
        let gain = -weighted.worthOf(index, position);
        for (const other of kin)
          if (this.#holds(row, other, position)) gain += weighted.weights[other.tuple] ?? 0;
        budget.spend(kin.length * 2);
        if (best && (gain < best.gain || (gain === best.gain && changedAt >= oldest))) continue;
        const changed = row.with(position, symbol);
        budget.spend(row.length * 3);
        if (!allows(changed)) continue;
        best = { index, row: changed, gain };
        oldest = changedAt;
      }
    }
    return best;
  }

  /** Whether a row holds a gap's tuple, but for one position. */
  #holds(row: Row, { tuple, template }: Gap, except: number): boolean {
    const { space } = this.#goal;
    for (let at = space.setOf(tuple) * space.strength, end = at + space.strength; at < end; at++) {
      const position = space.positions[at] ?? 0;
      if (position !== except && row[position] !== template[position]) return false;
    }
    return true;
  }

  /** Writes the gap's tuple over the cheapest of a few rows, freeing the cells that the rules then forbid. */
  #someRow({ tuple, template }: Gap, budget: WorkBudget): Move | undefined {
    const weighted = this.#weighted;
    const costOf = (index: number, isLost: (position: number, symbol: number) => boolean) =>
      (weighted.rows[index] ?? []).reduce(
        (cost, symbol, position) => cost + (isLost(position, symbol) ? weighted.worthOf(index, position) : 0),
        0,
      );
    let index = -1;
    let least = Infinity;
    for (let draw = 0; draw < SAMPLE; draw++) {
      const other = this.#random.below(weighted.rows.length);
      const cost = costOf(
        other,
        (position, symbol) => template[position] !== FREE && template[position] !== symbol,
      );
      if (cost < least && weighted.rows[other]?.length) [index, least] = [other, cost];
    }
    budget.spend(SAMPLE * template.length * 10);

    const old = weighted.rows[index];
    if (!old) return undefined;
    const order = range(old.length).sort((a, b) => weighted.worthOf(index, b) - weighted.worthOf(index, a));
    const row = fitRow(template, old, order, this.#goal.allows);
    const cost = costOf(index, (position, symbol) => row[position] !== symbol);
    return { index, row, gain: (weighted.weights[tuple] ?? 0) - cost };
  }

  #make({ index, row }: Move, budget: WorkBudget): void {
    const { space } = this.#goal;
    this.#remember(index);
    row.forEach((symbol, position) => {
      if (symbol === this.#weighted.rows[index]?.[position]) return;
      this.#weighted.write(index, position, symbol);
      this.#changedAt[index * space.length + position] = this.#moves;
      budget.spend(100 + space.setsAt(position).length * space.strength * 4);
    });
  }

  #remember(index: number): void {
    if (!this.#whole.has(index)) this.#whole.set(index, [...(this.#weighted.rows[index] ?? [])]);
  }
}
