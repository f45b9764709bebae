import type { AbstractEvent } from '../model/partition.ts';
import type { Rule } from '../model/rule.ts';
import { FREE, type Row } from './basics/row.ts';
import { advance, BROKEN, plainEvent } from './rule-automaton.ts';

/** An event that no rule names. */
const BYSTANDER = plainEvent('');

/** One rule's automaton, tabulated over the events of a partition for rows of one length. */
export class RuleTable {
  readonly rule: Rule;
  /** For each symbol, 0 if the rule takes no notice of it; equal numbers mean equal effects. */
  readonly effects: number[];
  readonly #states: number;
  readonly #next: Int16Array;
  /** One symbol for each effect. */
  readonly #samples: number[];
  readonly #viable: Uint8Array;

  constructor(rule: Rule, events: AbstractEvent[], length: number) {
    const mostSteps = length * events.reduce((most, { steps }) => Math.max(most, steps.length), 1);
    const states = rule.kind === 'at-most' ? Math.min(rule.times, mostSteps) + 1 : 2;
    const columnOf = (event: AbstractEvent) =>
      Array.from({ length: states }, (_, state) => Math.min(advance(rule, state, event), states - 1));
    const columns = events.map(columnOf);
    const keys = [...new Set([columnOf(BYSTANDER), ...columns].map(String))];

    this.rule = rule;
    this.effects = columns.map((column) => keys.indexOf(String(column)));
    this.#states = states;
    this.#next = Int16Array.from(columns.flat());
    this.#samples = keys.map((_, effect) => this.effects.indexOf(effect)).filter((symbol) => symbol >= 0);
    this.#viable = new Uint8Array((length + 1) * states).fill(1);
  }

  accepts(row: Row): boolean {
    let state = 0;
    for (let position = 0; position < row.length && state !== BROKEN; position++) {
      state = this.#next[(row[position] ?? 0) * this.#states + state] ?? BROKEN;
    }
    return state !== BROKEN;
  }

  /** Works out, from the end backwards, the states from which this rule alone can survive the template. */
  lookAhead(template: Row): void {
    for (let position = template.length - 1; position >= 0; position--) {
      const fixed = template[position] ?? FREE;
      for (let state = 0; state < this.#states; state++) {
        const survives =
          fixed === FREE ? this.#hasWayOn(position, state) : this.step(position, state, fixed) !== BROKEN;
        this.#viable[position * this.#states + state] = survives ? 1 : 0;
      }
    }
  }

  /** The next state, or `BROKEN` if the rule breaks here or must break later in the template looked at. */
  step(position: number, state: number, symbol: number): number {
    const next = this.#next[symbol * this.#states + state] ?? BROKEN;
    return next !== BROKEN && this.#viable[(position + 1) * this.#states + next] === 1 ? next : BROKEN;
  }

  #hasWayOn(position: number, state: number): boolean {
    for (const symbol of this.#samples) if (this.step(position, state, symbol) !== BROKEN) return true;
    return false;
  }
}
