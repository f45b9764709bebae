import type { GuiEvent, Step } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { Script } from '../script.ts';
import type { Offer, Source } from '../source.ts';
import type { Corpus, Entry } from './corpus.ts';
import { MAX_STEPS, type Improviser } from './improviser.ts';

/** The last steps of an entry are the likeliest to have mattered. */
const TAIL = 4;
const STUTTER = 3;
const RUN_UP = 20;

/** Builds on the sequences that found something: a state that was new once may have more behind it. */
export class Mutator implements Source {
  readonly #knowledge: Knowledge;
  readonly #improviser: Improviser;
  readonly #corpus: Corpus;

  constructor(knowledge: Knowledge, improviser: Improviser, corpus: Corpus) {
    this.#knowledge = knowledge;
    this.#improviser = improviser;
    this.#corpus = corpus;
  }

  next(): Offer | undefined {
    const entry = this.#corpus.pick();
    if (!entry) return undefined;
    const script = new Script(this.#knowledge);
    if (entry.picks % 6 === 1) this.#extend(script, entry);
    else if (entry.picks % 3 === 0 || !this.#stutter(script, entry)) this.#vary(script, entry);
    const steps = script.finish();
    return steps.length > 0 ? { steps, origin: 'mutation' } : undefined;
  }

  /** The entry, then as many different events as fit, its relatives first. */
  #extend(script: Script, { steps }: Entry): void {
    const improviser = this.#improviser;
    script.copy(steps);
    const near = improviser.castAround(this.#eventsOf(steps.slice(-1)), 8);
    improviser.play(script, near, script.length + near.length);
    const wide = improviser.cast('main', MAX_STEPS - script.length);
    improviser.play(script, wide, Math.max(improviser.testLength, script.length + wide.length));
  }

  /**
   * The entry's last steps again and again, each time with another event straight after them.
   * False, with nothing written, when every event has had that place.
   */
  #stutter(script: Script, { steps, followers }: Entry): boolean {
    const improviser = this.#improviser;
    const tail = steps.slice(-STUTTER);
    const candidates = [
      ...improviser.castAround(this.#eventsOf(tail), 10),
      ...improviser.cast('active', MAX_STEPS / 8),
      ...improviser.cast('main', MAX_STEPS),
    ];
    const due = new Set(candidates.map(({ id }) => id)).difference(followers);
    if (due.size === 0) return false;
    script.copy(steps.slice(-RUN_UP));
    for (const event of due) {
      if (!script.hasRoom(MAX_STEPS - STUTTER)) break;
      followers.add(event);
      script.add({ event });
      for (const step of tail) script.add(step);
    }
    return true;
  }

  /** The entry with steps dropped, put in or given other values, then its last events in other orders. */
  #vary(script: Script, { steps }: Entry): void {
    const { random } = this.#knowledge;
    const improviser = this.#improviser;
    const other = random.below(3) === 0 ? this.#corpus.pick() : undefined;
    const keep = random.pick([0.3, 0.6, 0.9]);
    for (const [index, step] of steps.entries()) {
      if (index < steps.length - TAIL && random.fraction() > keep) continue;
      if (index === steps.length - 1)
        for (const spliced of other?.steps.slice(-TAIL) ?? []) script.add(spliced);
      script.add(random.below(5) === 0 ? { event: step.event } : step);
    }
    const cast = improviser.castAround(this.#eventsOf(steps.slice(-TAIL)), TAIL + 1 + random.below(6));
    improviser.play(script, cast, script.length + 4 * cast.length);
  }

  #eventsOf(steps: Step[]): GuiEvent[] {
    return steps.flatMap(({ event }) => this.#knowledge.terrain.get(event) ?? []);
  }
}
