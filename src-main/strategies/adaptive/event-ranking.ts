import { isInGreeting } from '../../model/conventions.ts';
import type { EventId, GuiEvent } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import type { ExpectedScreen } from '../sources/expected-screen.ts';

/** An event, with what its next use may show and what that costs. */
interface Candidate {
  event: GuiEvent;
  gain: number;
  uses: number;
  ms: number;
  /** What it adds when the event is not on screen. */
  wayMs: number;
}

/** Before its yield is known, and when it has yielded nothing. A new effect, or four new probes, yield 1. */
const GAINS = { untried: 2, least: 0.5 };
/** Against 1 for an ordinary event. */
const WORTHS = { changed: 4, dull: 0.15, slight: 0.02 };
/** Several steps in a window share the cost of opening it. */
const SHARE_OF_THE_WAY = 0.4;

/** Ranks the events for one test, by what the next use of each may show for its cost. */
export class EventRanking {
  /** The share of the events that have hardly been tried. */
  readonly freshness: number;
  readonly #candidates: Candidate[];

  /** `pending` counts the uses in tests that are still running. */
  constructor(knowledge: Knowledge, pending: Map<EventId, number>) {
    const { index, stats, random, tuning, values } = knowledge;
    const costOf = (ids: EventId[]) => ids.reduce((ms, id) => ms + stats.costMs(id), 0);
    this.#candidates = index.events
      .filter((event) => !index.endsTest(event))
      .map((event) => {
        const record = stats.of(event.id);
        const running = pending.get(event.id) ?? 0;
        // An event with many values is worn out more slowly.
        const uses = (record.uses + running) / Math.sqrt(Math.max(1, values.valuesOf(event).length));
        const first = stats.firstYield(event.id);
        const prior = first === undefined ? GAINS.untried : GAINS.least + tuning.feedback * first;
        const gain = prior / (1 + uses) + (tuning.feedback * record.yield) / 2 ** running;
        const menusMs = costOf(index.menusOf(event));
        return {
          event,
          uses,
          gain: (gain * worthOf(event, knowledge) * (0.5 + random.fraction())) / (1 + record.refusals) ** 2,
          // Closing a modal window costs about as much as opening it.
          ms: menusMs + stats.costMs(event.id) * (event.kind === 'opens-modal' ? 2 : 1),
          wayMs: SHARE_OF_THE_WAY * (costOf(event.reach.map((step) => step.event)) - menusMs),
        };
      });
    const fresh = this.#candidates.filter(({ uses, event }) => uses + stats.of(event.id).refusals < 4);
    this.freshness = fresh.length / Math.max(1, this.#candidates.length);
  }

  take(screen: ExpectedScreen): GuiEvent | undefined {
    let best: Candidate | undefined;
    let bestRate = 0;
    for (const candidate of this.#candidates) {
      const { event, gain, ms, wayMs } = candidate;
      if (gain / ms <= bestRate) continue;
      const rate = gain / (ms + (screen.isShown(event) ? 0 : wayMs));
      if (rate > bestRate) [best, bestRate] = [candidate, rate];
    }
    if (best) best.gain *= Math.min(0.7, (1 + best.uses) / (2 + best.uses++));
    return best?.event;
  }
}

function worthOf(event: GuiEvent, { index, effects, changed }: Knowledge): number {
  const { id, role, wiring, choices } = event;
  const opener = index.openerOf(event);
  const conventions = [event, index.get(opener ?? '') ?? event].map((each) => index.conventionOf(each));
  const isUnwired = (role === 'menu-item' || role === 'button') && wiring?.listeners.every(({ own }) => !own);
  const isDull =
    isUnwired || index.representatives.has(id) || conventions[0] === 'decline' || choices?.length === 0;
  // A setting in a greeting, such as the language, may spoil the whole test.
  const isSlight = isInGreeting(event) || conventions.includes('stock');
  return (
    (opener === undefined ? 1 : effects.chanceToShow(opener, id) ** 2) *
    (changed.has(id) ? WORTHS.changed : 1) *
    (isSlight ? WORTHS.slight : isDull ? WORTHS.dull : 1)
  );
}
