import type { Step } from '../model/event.ts';
import { RuleChecker } from '../plan/legality.ts';
import { automatonOf, type Transition, type Variant } from './context-automaton.ts';
import type { Knowledge } from './knowledge/knowledge.ts';
import type { EventIndex } from './knowledge/event-index.ts';
import type { GeneratedTest, Source } from './sources/source.ts';

/** How far past its size a walk may look for the way out of a window. */
const MAX_OVERRUN = 40;

/** Algorithm 3 of the context paper: random paths through the automaton, each ending in its initial state. */
export class Walk implements Source {
  readonly #knowledge: Knowledge;
  readonly #variant: Variant;
  readonly #size: number;
  #drawn: { index: EventIndex; initial: string; exits: Map<string, Transition[]> } | undefined;

  /** A test has at least `size` steps, unless the rules leave no way on. Only the last may quit. */
  constructor(knowledge: Knowledge, variant: Variant, size: number) {
    this.#knowledge = knowledge;
    this.#variant = variant;
    this.#size = size;
  }

  next(): GeneratedTest | undefined {
    const { context, random, values } = this.#knowledge;
    const { index, initial, exits } = this.#automaton();
    const steps: Step[] = [];
    let rules = new RuleChecker(context.design.rules);
    let state = initial;
    for (let moves = 0; moves < 2 * (this.#size + MAX_OVERRUN); moves++) {
      if (state === initial && steps.length >= this.#size) break;
      const isLast = steps.length + 1 >= this.#size;
      const isLegal = ({ event }: Transition) =>
        event === undefined || (!rules.objection(event) && (isLast || !index.get(event)?.quits));
      const choices = exits.get(state) ?? [];
      const first = choices.length > 0 ? random.pick(choices) : undefined;
      const transition = first && isLegal(first) ? first : random.shuffled(choices).find(isLegal);
      state = transition?.to ?? initial;
      const event = transition?.event === undefined ? undefined : index.get(transition.event);
      if (!event) continue;
      steps.push(values.step(event));
      rules = rules.after(event.id) ?? rules;
      if (event.quits) break;
    }
    return steps.length > 0 ? { steps, origin: 'walk' } : undefined;
  }

  #automaton() {
    const { index } = this.#knowledge;
    if (this.#drawn?.index !== index) {
      const { initial, transitions } = automatonOf(index, this.#variant);
      this.#drawn = { index, initial, exits: Map.groupBy(transitions, ({ from }) => from) };
    }
    return this.#drawn;
  }
}
