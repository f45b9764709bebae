import type { EventId, GuiEvent } from '../../model/event.ts';
import { drawOne } from '../sources/draw.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { pageAfter } from '../knowledge/event-index.ts';
import { TestBuilder } from '../sources/test-builder.ts';
import type { GeneratedTest, Source } from '../sources/source.ts';
import { SHARE_OF_PAGE_TURN, type RandomGenerator } from './random-generator.ts';

/** An event, with what its next use may show and what that costs. */
interface Candidate {
  event: GuiEvent;
  page: string;
  expectedGain: number;
  ms: number;
  /** What turning to its page adds. */
  wayMs: number;
}

/** Of one more step before an event, to change what it acts on. */
const PRIMING_CHANCE = 0.5;

/** Takes the events in the order of what they may show for their cost, each after a change to what it acts on. */
export class RareCode implements Source {
  readonly #knowledge: Knowledge;
  readonly #generator: RandomGenerator;
  /** How often each event is in tests that are still running. */
  readonly #away = new Map<EventId, number>();
  /** What was left to expectedGain for from all events after its last test, in new probes. */
  expectedGain = Infinity;

  constructor(knowledge: Knowledge, generator: RandomGenerator) {
    this.#knowledge = knowledge;
    this.#generator = generator;
  }

  next(): GeneratedTest | undefined {
    const { index, gains } = this.#knowledge;
    const builder = new TestBuilder(this.#knowledge);
    const candidates = this.#candidates();
    const length = this.#generator.testLength;
    let inReach = new Set(['']);
    for (let turns = 0; turns < length && builder.hasRoom(length); turns++) {
      const best = bestOf(candidates, inReach);
      if (!best) break;
      const { event, page } = best;
      best.expectedGain *= gains.leftAfterUse(event);
      this.#prime(builder, event);
      builder.add({ event: event.id });
      inReach = new Set(['', pageAfter({ event: event.id }), index.scopes.isExit(event) ? '' : page]);
    }
    this.expectedGain = candidates.reduce((sum, { expectedGain }) => sum + expectedGain, 0);
    const steps = builder.finish();
    const count = (change: number) => {
      for (const { event } of steps) this.#away.set(event, (this.#away.get(event) ?? 0) + change);
    };
    count(1);
    return steps.length > 0 ? { steps, origin: 'rare code', onResult: () => count(-1) } : undefined;
  }

  #candidates(): Candidate[] {
    const { index, stats, gains, random } = this.#knowledge;
    return index.events
      .filter(({ quits }) => !quits)
      .map((event) => {
        const unclaimed = gains.leftAfterUse(event) ** (this.#away.get(event.id) ?? 0);
        // Closing a modal window costs about as much as opening it.
        const ownMs = stats.costMs(event.id) * (event.kind === 'opens-modal' ? 2 : 1);
        return {
          event,
          page: index.pageOf(event),
          expectedGain: gains.expectedGain(event) * unclaimed * (0.5 + random.fraction()),
          ms: ownMs + stats.wayMs(index.menusOf(event)),
          wayMs: stats.wayMs(index.wayTo(event)) * SHARE_OF_PAGE_TURN,
        };
      });
  }

  /** Most commands act on a document, or on what their context events have set. */
  #prime(builder: TestBuilder, event: GuiEvent): void {
    const { index, stats, random } = this.#knowledge;
    const page = index.pageOf(event);
    const context = (index.contexts.get(event.id) ?? []).flatMap((id) => index.get(id) ?? []);
    const near = context.filter((other) => other !== event && !other.quits && index.pageOf(other) === page);
    const surfaces = index.surfacesOn(page);
    while (random.fraction() < PRIMING_CHANCE) {
      const circle = near.length > 0 && random.below(surfaces.length > 0 ? 4 : 2) === 0 ? near : surfaces;
      const primer = drawOne(
        circle,
        (each) => stats.weight(each) * (each.gesture === 'type' ? 2 : 1),
        random,
      );
      if (primer) builder.add({ event: primer.id });
    }
  }
}

function bestOf(candidates: Candidate[], inReach: Set<string>): Candidate | undefined {
  let best: Candidate | undefined;
  let bestRate = 0;
  for (const candidate of candidates) {
    const rate =
      candidate.expectedGain / (candidate.ms + (inReach.has(candidate.page) ? 0 : candidate.wayMs));
    if (rate > bestRate) [best, bestRate] = [candidate, rate];
  }
  return best;
}
