import type { AbstractEvent } from '../model/partition.ts';
import type { EventId } from '../model/event.ts';
import type { Rule } from '../model/rule.ts';
import { freeRow, range } from './basics/row.ts';
import { RowSolver } from './row-solver.ts';
import { advance, BROKEN, plainEvent } from './rule-automaton.ts';

/** A plain event by its id, or an aggregate with its steps. */
export type Move = EventId | AbstractEvent;

/** Where a sequence stands with the rules. It never changes, so a walk can branch from any point. */
export class RuleChecker {
  readonly #rules: Rule[];
  readonly #states: number[];

  constructor(rules: Rule[], states = rules.map(() => 0)) {
    this.#rules = rules;
    this.#states = states;
  }

  /** The rule that forbids doing this next, if any. */
  objection(move: Move): Rule | undefined {
    return this.#rules[this.#statesAfter(move).indexOf(BROKEN)];
  }

  /** Nothing if a rule forbids the move. */
  after(move: Move): RuleChecker | undefined {
    const states = this.#statesAfter(move);
    return states.includes(BROKEN) ? undefined : new RuleChecker(this.#rules, states);
  }

  #statesAfter(move: Move): number[] {
    const event = typeof move === 'string' ? plainEvent(move) : move;
    return this.#rules.map((rule, index) => advance(rule, this.#states[index] ?? 0, event));
  }
}

/** The first rule that a sequence breaks, with the index of the move that breaks it. */
export function brokenRule(sequence: Move[], rules: Rule[]): { rule: Rule; index: number } | undefined {
  let checker = new RuleChecker(rules);
  for (const [index, move] of sequence.entries()) {
    const rule = checker.objection(move);
    if (rule) return { rule, index };
    checker = checker.after(move) ?? checker;
  }
  return undefined;
}

export function isLegal(sequence: Move[], rules: Rule[]): boolean {
  return brokenRule(sequence, rules) === undefined;
}

/** The events that no legal row of a partition holds, each with the rules that keep it out. */
export function impossibleEvents(
  { events, length }: { events: AbstractEvent[]; length: number },
  rules: Rule[],
): { event: string; rules: Rule[] }[] {
  const solver = new RowSolver(events, rules, length);
  return events.flatMap(({ name }, symbol) => {
    const placings = range(length).map((position) => freeRow(length).with(position, symbol));
    if (placings.some((template) => solver.allows(template))) return [];
    const blamed = new Set(placings.flatMap((template) => solver.conflict(template)));
    return [{ event: name, rules: rules.filter((rule) => blamed.has(rule)) }];
  });
}
