import type { Random } from '../../model/random.ts';
import type { Row } from '../../plan/basics/row.ts';

const ATTEMPTS = 300;

interface RowScoring {
  symbols: number;
  worth: (row: Row) => number;
  isLegal: (row: Row) => boolean;
}

/** Changes a cell or two at a time, keeping each change that is legal and loses no worth. */
export function repairRow(row: Row, { symbols, worth, isLegal }: RowScoring, random: Random): Row {
  const changed = (old: Row) => old.with(random.below(old.length), random.below(symbols));
  let best = { row, worth: worth(row) };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const other = attempt % 2 === 0 ? changed(best.row) : changed(changed(best.row));
    const otherWorth = worth(other);
    if (otherWorth >= best.worth && isLegal(other)) best = { row: other, worth: otherWorth };
  }
  return best.worth > 0 ? best.row : row;
}
