import type { AbstractEvent } from '../../model/partition.ts';
import type { EventId } from '../../model/event.ts';
import type { Rule } from '../../model/rule.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { isConfirmed, type Hypothesis } from '../rules/rule-learner.ts';

/** The rules that bear on one partition just now, by how far they can be trusted. */
export class PartitionRules {
  readonly #knowledge: Knowledge;
  readonly #events: AbstractEvent[];
  readonly #ids: EventId[];

  constructor(events: AbstractEvent[], knowledge: Knowledge) {
    this.#knowledge = knowledge;
    this.#events = events;
    this.#ids = [...new Set(events.flatMap(idsOf))];
  }

  /** Those that no test may break, not even an experiment. */
  get given(): Rule[] {
    return [...this.#knowledge.context.design.rules, ...this.#knowledge.quitRules(this.#ids)];
  }

  get hypotheses(): Hypothesis[] {
    return this.#knowledge.order.about(this.#ids);
  }

  /** Those that decide which tuples are feasible. */
  get certain(): Rule[] {
    return [...this.given, ...this.hypotheses.filter(isConfirmed).map(({ rule }) => rule)];
  }

  /** With the unconfirmed ones, and those that lead round known failures. */
  get all(): Rule[] {
    const steering = this.#knowledge.harm.about(this.#ids).map(({ rule }): Rule => {
      const alwaysFails = rule.kind === 'at-most' && rule.times === 0;
      return alwaysFails ? { kind: 'only', event: rule.event, position: 'last' } : rule;
    });
    return [...this.given, ...this.hypotheses.map(({ rule }) => rule), ...steering];
  }

  /** The symbols that have been seen to enable or disable a symbol, or that a rule about it names. */
  influencesOn(symbol: number): Set<number> {
    const { context, effects, order } = this.#knowledge;
    const own = this.#events.slice(symbol, symbol + 1).flatMap(idsOf);
    const named = order.about(own).flatMap(({ rule }) => ('anyOf' in rule ? rule.anyOf : []));
    const influences = (id: EventId) =>
      own.includes(id) ||
      named.includes(id) ||
      [...(context.model.get(id)?.enables ?? []), ...effects.of(id).disables].some((other) =>
        own.includes(other),
      );
    return new Set(this.#events.flatMap((event, index) => (idsOf(event).some(influences) ? [index] : [])));
  }
}

function idsOf({ steps }: AbstractEvent): EventId[] {
  return steps.map(({ event }) => event);
}
