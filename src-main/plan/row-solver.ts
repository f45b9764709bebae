import type { AbstractEvent } from '../model/partition.ts';
import { UserError } from '../model/user-error.ts';
import type { Rule } from '../model/rule.ts';
import { FREE, range, type Row } from './basics/row.ts';
import { BROKEN, isSubjectOf, rulesAbout } from './rule-automaton.ts';
import { RuleTable } from './rule-table.ts';

const MAX_DEAD_ENDS = 200_000;

/**
 * Decides exactly whether a template, a row with free cells, can be completed legally.
 *
 * The product of all the rules' automata is far too large to build. So a search heeds no rule at first, and
 * takes on a rule only when its answer breaks it. Few rules bear on any one template, and when the search
 * fails, the rules taken on are the reason.
 */
export class RowSolver {
  readonly length: number;
  /** For each symbol, the first one that every rule treats alike. */
  readonly twins: number[];
  /** For each symbol, the rules that it can break. */
  readonly #subjectOf: RuleTable[][];
  /** One of each set of twins, the least constrained first. */
  readonly #distinct: number[];
  /** The last completion. Templates come in similar runs, so it often completes the next one too. */
  readonly #row: Row;
  #heeded: RuleTable[] = [];

  constructor(events: AbstractEvent[], rules: Rule[], length: number) {
    const tables = rulesAbout(events, rules).map((rule) => new RuleTable(rule, events, length));
    const keys = events.map((_, symbol) => tables.map(({ effects }) => effects[symbol]).join());
    const burden = (symbol: number) => this.#subjectOf[symbol]?.length ?? 0;

    this.length = length;
    this.twins = keys.map((key) => keys.indexOf(key));
    this.#subjectOf = events.map((event) => tables.filter(({ rule }) => isSubjectOf(rule, event)));
    this.#distinct = [...new Set(this.twins)].sort((a, b) => burden(a) - burden(b));
    this.#row = range(length).fill(this.#distinct[0] ?? 0);
  }

  /** Whether any rule bears on the events at all. */
  get constrains(): boolean {
    return this.#subjectOf.some((tables) => tables.length > 0);
  }

  isSubject(symbol: number): boolean {
    return (this.#subjectOf[symbol]?.length ?? 0) > 0;
  }

  allows(template: Row): boolean {
    for (let position = 0; position < this.length; position++) {
      const symbol = template[position] ?? FREE;
      if (symbol !== FREE) this.#row[position] = symbol;
    }
    return !this.#brokenBy(this.#row) || this.#solve(template);
  }

  /** Rules that together forbid the template, none of them needless. Empty if it is allowed. */
  conflict(template: Row): Rule[] {
    if (this.#solve(template)) return [];
    let needed = this.#heeded;
    for (const table of needed.slice(0, -1)) {
      const others = needed.filter((other) => other !== table);
      if (!this.#search(template, others)) needed = others;
    }
    return needed.map(({ rule }) => rule);
  }

  #solve(template: Row): boolean {
    this.#heeded = [];
    while (this.#search(template, this.#heeded)) {
      // The template's own rules come first, as the likeliest to settle the matter.
      const broken = this.#brokenBy(template) ?? this.#brokenBy(this.#row);
      if (!broken) return true;
      broken.lookAhead(template);
      this.#heeded.push(broken);
    }
    return false;
  }

  /** A rule about one of these symbols that the current completion breaks. */
  #brokenBy(symbols: Row): RuleTable | undefined {
    for (const symbol of symbols) {
      if (symbol === FREE) continue;
      for (const table of this.#subjectOf[symbol] ?? []) if (!table.accepts(this.#row)) return table;
    }
    return undefined;
  }

  /** The symbols that these rules notice, and one that stands for all the others. */
  #choices(tables: RuleTable[]): number[] {
    const isNoticed = (symbol: number) => tables.some(({ effects }) => effects[symbol] !== 0);
    const bystander = this.#distinct.find((symbol) => !isNoticed(symbol));
    return this.#distinct.filter((symbol) => symbol === bystander || isNoticed(symbol));
  }

  /** Depth first through the product of the given automata, leaving a completion in `#row`. */
  #search(template: Row, tables: RuleTable[]): boolean {
    const choices = this.#choices(tables);
    const width = tables.length;
    const states = new Array<number>((this.length + 1) * width).fill(0);
    let deadEnds: Set<string> | undefined;

    const keyAt = (position: number) =>
      String.fromCharCode(position, ...states.slice(position * width, (position + 1) * width));
    const place = (position: number, symbol: number): boolean => {
      for (let index = 0, at = position * width; index < width; index++, at++) {
        const next = tables[index]?.step(position, states[at] ?? 0, symbol) ?? BROKEN;
        if (next === BROKEN) return false;
        states[at + width] = next;
      }
      this.#row[position] = symbol;
      return extend(position + 1);
    };
    const extend = (position: number): boolean => {
      if (position === this.length) return true;
      const fixed = template[position] ?? FREE;
      if (fixed !== FREE) return place(position, fixed);
      if (deadEnds?.has(keyAt(position))) return false;
      for (const symbol of choices) if (place(position, symbol)) return true;
      deadEnds = (deadEnds ?? new Set()).add(keyAt(position));
      if (deadEnds.size > MAX_DEAD_ENDS) throw tooIntricate(width);
      return false;
    };
    return extend(0);
  }
}

function tooIntricate(rules: number): UserError {
  return new UserError(
    `${rules} constraints depend on one another too closely to decide which tests are legal.`,
    'Shorten the tests, split the partition, or add an event that no constraint limits.',
  );
}
