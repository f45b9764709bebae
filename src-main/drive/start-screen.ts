import { isEnabled, type View } from './view.ts';

/** One start that differs may be chance, such as a busy machine. */
const DIFFERENCES_BY_CHANCE = 1;

function statesIn({ events }: View): Set<string> {
  return new Set(
    events
      .values()
      .map((event) => `${event.id} ${Number(isEnabled(event))}${Number(event.widget?.checked === true)}`),
  );
}

/** What the program offers when it has started in a new process: its events, enabled and ticked alike. */
export class StartScreen {
  #last: { states: Set<string>; windows: number } | undefined;
  /** What the starts have had in common since they began to differ. */
  #common = new Set<string>();
  #differences = 0;

  get isKnown(): boolean {
    return this.#last !== undefined;
  }

  /** Of a program that starts differently each time, as a game does, only the part that stays is asked. */
  matches(view: View): boolean {
    if (this.#last?.windows !== view.windowIds.size) return false;
    const states = statesIn(view);
    if (this.#differences > DIFFERENCES_BY_CHANCE) return states.isSupersetOf(this.#common);
    return states.symmetricDifference(this.#last.states).size === 0;
  }

  /** Takes in a start in a new process. */
  learn(view: View): void {
    const states = statesIn(view);
    if (!this.matches(view)) this.#differences += Number(this.isKnown);
    else if (this.#differences <= DIFFERENCES_BY_CHANCE) this.#differences = 0;
    this.#common = this.#differences > 0 ? this.#common.intersection(states) : states;
    this.#last = { states, windows: view.windowIds.size };
  }
}
