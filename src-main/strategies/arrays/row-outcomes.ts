import type { Step } from '../../model/event.ts';
import type { TestResult } from '../../model/test.ts';
import type { Row } from '../../plan/basics/row.ts';

export interface SymbolOutcome {
  symbol: number;
  /** The symbols that had really run before it. */
  before: Row;
  ran: boolean;
}

/**
 * What became of each symbol of a row, whose steps were `moves`. An aggregate that ran in part is
 * no symbol at all, so the account stops there.
 */
export function outcomesOf(row: Row, moves: Step[][], { outcomes }: TestResult): SymbolOutcome[] {
  const symbols: SymbolOutcome[] = [];
  let before: Row = [];
  let start = 0;
  for (const [position, symbol] of row.entries()) {
    const length = moves[position]?.length ?? 0;
    const own = outcomes.slice(start, (start += length));
    const done = own.filter((outcome) => outcome === 'done').length;
    if (own.length < length || (done > 0 && done < length)) break;
    symbols.push({ symbol, before, ran: done > 0 });
    if (done > 0) before = [...before, symbol];
  }
  return symbols;
}
