import type { LayerCoverage, TupleCounts } from './layer-coverage.ts';
import { range } from './basics/row.ts';

/** One event before another, counted over every two positions. `covered` means at all feasible ones. */
export interface PairCell extends TupleCounts {
  state: 'covered' | 'missing' | 'infeasible';
}

export interface PairMap {
  events: string[];
  /** `cells[earlier][later]`. Empty at strength 1. */
  cells: PairCell[][];
}

/** Sums a layer of strength 2 over its positions. */
export function pairCells({ layer: { space }, covered, missing }: LayerCoverage): PairCell[][] {
  const cellAt = (pair: number): PairCell => {
    let ran = 0;
    let due = 0;
    for (let tuple = pair; tuple < space.size; tuple += space.perSet) {
      ran += covered[tuple] ?? 0;
      due += missing[tuple] ?? 0;
    }
    const settled = ran > 0 ? 'covered' : 'infeasible';
    return { total: space.sets, feasible: ran + due, covered: ran, state: due > 0 ? 'missing' : settled };
  };
  const symbols = range(space.symbols);
  return symbols.map((earlier) => symbols.map((later) => cellAt(earlier * space.symbols + later)));
}
