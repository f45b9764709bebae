import type { Row } from '../../plan/row.ts';
import type { Turn } from './turns.ts';

const MAX_TURNS = 4000;
const TESTS_BETWEEN_UPDATES = 6;

/**
 * Guesses which steps of a row will be skipped for reasons that no rule can express, such as one more
 * Redo than there were Undos. It goes by the past turns whose recent history was most alike.
 */
export class Forecast {
  readonly #influencesOn: (symbol: number) => Set<number>;
  #turns: Turn[] = [];
  #unheard = 0;
  /** For each symbol that has been skipped, and each ending of a history: times it ran less times it did not. */
  #records = new Map<number, { influences: Set<number>; balances: Map<string, number> }>();

  /** `influencesOn` gives the symbols that can change whether a symbol is available. */
  constructor(influencesOn: (symbol: number) => Set<number>) {
    this.#influencesOn = influencesOn;
  }

  record(turns: Turn[]): void {
    this.#turns.push(...turns);
    if (this.#turns.length > 2 * MAX_TURNS) this.#turns = this.#turns.slice(-MAX_TURNS);
    if (turns.some(({ ran }) => !ran)) this.#unheard++;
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
    for (const [symbol, turns] of Map.groupBy(this.#turns, (turn) => turn.symbol)) {
      if (turns.every(({ ran }) => ran)) continue;
      const influences = this.#influencesOn(symbol);
      const balances = new Map<string, number>();
      for (const { before, ran } of turns) {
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
