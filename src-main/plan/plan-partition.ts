import { Random } from '../model/random.ts';
import type { Rule } from '../model/rule.ts';
import { coverGoal } from './cover-goal.ts';
import type { Effort } from './basics/effort.ts';
import { greedyRows } from './greedy-rows.ts';
import { orderRows } from './order-rows.ts';
import { FREE, range, type Row } from './basics/row.ts';
import { RowSolver } from './row-solver.ts';
import type { SizedPartition } from './basics/shape.ts';
import { TupleCoverage } from './tuple-coverage.ts';

const TRIES_FOR_NEXT_ROW = 8;

export interface PlanOptions {
  seed: number;
  /** Plan only for what this lacks. It is left unchanged. */
  covered?: TupleCoverage;
  /** Rows that are queued or running, whose tuples need no other row. */
  pending?: Row[];
  effort?: Effort;
  /** Give only the best next rows, at a cost in proportion to their number. */
  limit?: number;
}

/** Legal rows that cover every feasible tuple, the most useful first, as indexes into the partition's events. */
export function planPartition(partition: SizedPartition, rules: Rule[], options: PlanOptions): Row[] {
  const { seed, covered, pending = [], effort = 'thorough', limit } = options;
  const coverage = covered?.obeys(rules) ? covered : new TupleCoverage(partition, rules, covered?.save());
  const solver = new RowSolver(partition.events, rules, partition.length);
  const random = new Random(seed);
  let rows: Row[] = [];
  for (const { layer, missing } of coverage.layers) {
    const goal = { space: layer.space, wanted: missing.slice(), allows: layer.allowedBy(solver) };
    for (const row of [...pending, ...rows]) layer.space.mark(goal.wanted, layer.fromPartition(row), 0);
    if (!goal.wanted.includes(1)) continue;
    const restricted = new Set(
      layer.members.flatMap((member, symbol) => (solver.isSubject(member) ? [symbol] : [])),
    );
    const added =
      limit === undefined
        ? coverGoal(goal, restricted, random, effort)
        : greedyRows(goal, [], random, TRIES_FOR_NEXT_ROW, limit - rows.length);
    const completed = added.map((row) => complete(layer.toPartition(row), solver, random));
    rows = rows.concat(orderRows(goal, completed, random, (row) => layer.fromPartition(row)));
  }
  return rows;
}

/** Fills the cells that no tuple needed, or in which a focus row needs an event from outside its subset. */
function complete(row: Row, solver: RowSolver, random: Random): Row {
  for (let position = row.indexOf(FREE); position >= 0; position = row.indexOf(FREE, position + 1)) {
    const symbols = random.shuffled(range(solver.twins.length));
    row[position] = symbols.find((symbol) => solver.allows(row.with(position, symbol))) ?? FREE;
  }
  return row;
}
