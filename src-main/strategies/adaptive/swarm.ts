import type { Knowledge } from '../knowledge/knowledge.ts';
import { drawOne } from '../draw.ts';
import { Script } from '../script.ts';
import type { Offer, Source } from '../source.ts';
import { MAX_STEPS, type Improviser } from './improviser.ts';

/** Some faults wait for the program to end, but the next test then needs a new process. */
const QUIT_CHANCE = 0.04;
/** The chance of meeting k given events in order grows with the k-th power of the cast's size. */
const WIDE_CASTS = [16, 32, 80, 80];

/** New tests, each from its own cast: either a wide one, or a few small ones of related events. */
export class Swarm implements Source {
  readonly #knowledge: Knowledge;
  readonly #improviser: Improviser;

  constructor(knowledge: Knowledge, improviser: Improviser) {
    this.#knowledge = knowledge;
    this.#improviser = improviser;
  }

  next(): Offer | undefined {
    const { random, terrain } = this.#knowledge;
    const improviser = this.#improviser;
    const length = improviser.testLength;
    const script = new Script(this.#knowledge);
    if (random.below(2) === 0) {
      const cast = improviser.wideCast(random.pick(WIDE_CASTS));
      improviser.play(script, cast, Math.min(MAX_STEPS, Math.max(length, 2.5 * cast.length)));
    }
    for (let scenes = 0; scenes < 4 && script.hasRoom(length); scenes++) {
      const seed = improviser.anyEvent(random.below(2) === 0 ? 'all' : 'main');
      const cast = improviser.castAround(seed ? [seed] : [], 3 + random.below(8));
      improviser.play(script, cast, script.length + 4 * cast.length);
    }
    if (script.length === 0 || random.fraction() < QUIT_CHANCE) {
      const quit = drawOne(terrain.events, ({ quits }) => Number(quits), random);
      if (quit) script.add({ event: quit.id });
    }
    const steps = script.finish();
    return steps.length > 0 ? { steps, origin: 'random' } : undefined;
  }
}
