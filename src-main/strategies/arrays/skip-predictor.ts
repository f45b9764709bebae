import type { Row } from '../../plan/basics/row.ts';
import type { SymbolOutcome } from './row-outcomes.ts';

const MAX_OUTCOMES = 4000;
const TESTS_BETWEEN_UPDATES = 6;

/**
 * Guesses which steps of a row will be skipped for reasons that no rule can express, such as one more
 * Redo than there were Undos. It goes by the past outcomes whose recent history was most alike.
 */
export class SkipPredictor {
  readonly #influencesOn: (symbol: number) => Set<number>;
  #outcomes: SymbolOutcome[] = [];
  #unheard = 0;
  /** For each symbol that has been skipped, and each ending of a history: times it ran less times it did not. */
  #records = new Map<number, { influences: Set<number>; balances: Map<string, number> }>();

  /** `influencesOn` gives the symbols that can change whether a symbol is available. */
  constructor(influencesOn: (symbol: number) => Set<number>) {
    this.#influencesOn = influencesOn;
  }

  record(outcomes: SymbolOutcome[]): void {
    this.#outcomes.push(...outcomes);
    if (this.#outcomes.length > 2 * MAX_OUTCOMES) this.#outcomes = this.#outcomes.slice(-MAX_OUTCOMES);
    if (outcomes.some(({ ran }) => !ran)) this.#unheard++;
  }

  /** The row without the steps that are likely to be skipped. */
  likely(row: Row): Row {
    if (this.#unheard >= TESTS_BETWEEN_UPDATES) this.#update();
    const performed: Row = [];
    for (const symbol of row) {
      const record = this.#records.get(symbol);
      const balances = record && endings(performed, record.influences).map((end) => record.balances.get(end));
      if ((balances?.findLast((balance) => balance !== undefined) ?? 0) >= 0) performed.push(symbol);
    }
    return performed;
  }

  #update(): void {
    this.#unheard = 0;
    for (const [symbol, outcomes] of Map.groupBy(this.#outcomes, (outcome) => outcome.symbol)) {
      if (outcomes.every(({ ran }) => ran)) continue;
      const influences = this.#influencesOn(symbol);
      const balances = new Map<string, number>();
      for (const { before, ran } of outcomes) {
        for (const end of endings(before, influences))
          balances.set(end, (balances.get(end) ?? 0) + (ran ? 1 : -1));
      }
      this.#records.set(symbol, { influences, balances });
    }
  }
}

/** Ever longer endings of the part of a history that matters. The last is all of it. */
function endings(before: Row, influences: Set<number>): string[] {
  let ending = '';
  const relevant = before.filter((symbol) => influences.has(symbol));
  return [...relevant.reverse(), 'start'].map((symbol) => (ending += ` ${String(symbol)}`));
}
