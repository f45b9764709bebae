import type { Step } from '../model/event.ts';
import { Stepper } from '../plan/legality.ts';
import { automatonOf, type Transition, type Variant } from './context-automaton.ts';
import type { Knowledge } from './knowledge/knowledge.ts';
import type { Terrain } from './knowledge/terrain.ts';
import type { Offer, Source } from './source.ts';

/** How far past its size a walk may look for the way out of a window. */
const MAX_OVERRUN = 40;

/** Algorithm 3 of the context paper: random paths through the automaton, each ending in its initial state. */
export class Walk implements Source {
  readonly #knowledge: Knowledge;
  readonly #variant: Variant;
  readonly #size: number;
  #drawn: { terrain: Terrain; initial: string; exits: Map<string, Transition[]> } | undefined;

  /** A test has at least `size` steps, unless the rules leave no way on. Only the last may quit. */
  constructor(knowledge: Knowledge, variant: Variant, size: number) {
    this.#knowledge = knowledge;
    this.#variant = variant;
    this.#size = size;
  }

  next(): Offer | undefined {
    const { context, random, values } = this.#knowledge;
    const { terrain, initial, exits } = this.#automaton();
    const steps: Step[] = [];
    let rules = new Stepper(context.design.rules);
    let state = initial;
    for (let moves = 0; moves < 2 * (this.#size + MAX_OVERRUN); moves++) {
      if (state === initial && steps.length >= this.#size) break;
      const isLast = steps.length + 1 >= this.#size;
      const isLegal = ({ event }: Transition) =>
        event === undefined || (!rules.objection(event) && (isLast || !terrain.get(event)?.quits));
      const choices = exits.get(state) ?? [];
      const first = choices.length > 0 ? random.pick(choices) : undefined;
      const transition = first && isLegal(first) ? first : random.shuffled(choices).find(isLegal);
      state = transition?.to ?? initial;
      const event = transition?.event === undefined ? undefined : terrain.get(transition.event);
      if (!event) continue;
      steps.push(values.step(event));
      rules = rules.after(event.id) ?? rules;
      if (event.quits) break;
    }
    return steps.length > 0 ? { steps, origin: 'walk' } : undefined;
  }

  #automaton() {
    const { terrain } = this.#knowledge;
    if (this.#drawn?.terrain !== terrain) {
      const { initial, transitions } = automatonOf(terrain, this.#variant);
      this.#drawn = { terrain, initial, exits: Map.groupBy(transitions, ({ from }) => from) };
    }
    return this.#drawn;
  }
}
