import type { EventId, GuiEvent } from '../../model/event.ts';
import { drawOne } from '../draw.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { pageAfter } from '../knowledge/terrain.ts';
import { Script } from '../script.ts';
import type { Offer, Source } from '../source.ts';
import { SHARE_OF_PAGE_TURN, type Improviser } from './improviser.ts';

/** An event, with what its next use may show and what that costs. */
interface Patch {
  event: GuiEvent;
  page: string;
  hope: number;
  ms: number;
  /** What turning to its page adds. */
  wayMs: number;
}

/** Of one more step before an event, to change what it acts on. */
const PRIMING_CHANCE = 0.5;

/** Takes the events in the order of what they may show for their cost, each after a change to what it acts on. */
export class Forager implements Source {
  readonly #knowledge: Knowledge;
  readonly #improviser: Improviser;
  /** How often each event is in tests that are still running. */
  readonly #away = new Map<EventId, number>();
  /** What was left to hope for from all events after its last test, in new probes. */
  hope = Infinity;

  constructor(knowledge: Knowledge, improviser: Improviser) {
    this.#knowledge = knowledge;
    this.#improviser = improviser;
  }

  next(): Offer | undefined {
    const { terrain, prospects } = this.#knowledge;
    const script = new Script(this.#knowledge);
    const patches = this.#patches();
    const length = this.#improviser.testLength;
    let inReach = new Set(['']);
    for (let turns = 0; turns < length && script.hasRoom(length); turns++) {
      const best = richest(patches, inReach);
      if (!best) break;
      const { event, page } = best;
      best.hope *= prospects.leftAfterUse(event);
      this.#prime(script, event);
      script.add({ event: event.id });
      inReach = new Set(['', pageAfter({ event: event.id }), terrain.stages.isExit(event) ? '' : page]);
    }
    this.hope = patches.reduce((sum, { hope }) => sum + hope, 0);
    const steps = script.finish();
    const count = (change: number) => {
      for (const { event } of steps) this.#away.set(event, (this.#away.get(event) ?? 0) + change);
    };
    count(1);
    return steps.length > 0 ? { steps, origin: 'rare code', onResult: () => count(-1) } : undefined;
  }

  #patches(): Patch[] {
    const { terrain, ledger, prospects, random } = this.#knowledge;
    return terrain.events
      .filter(({ quits }) => !quits)
      .map((event) => {
        const unclaimed = prospects.leftAfterUse(event) ** (this.#away.get(event.id) ?? 0);
        // Closing a modal window costs about as much as opening it.
        const ownMs = ledger.costMs(event.id) * (event.kind === 'opens-modal' ? 2 : 1);
        return {
          event,
          page: terrain.pageOf(event),
          hope: prospects.hope(event) * unclaimed * (0.5 + random.fraction()),
          ms: ownMs + ledger.wayMs(terrain.menusOf(event)),
          wayMs: ledger.wayMs(terrain.wayTo(event)) * SHARE_OF_PAGE_TURN,
        };
      });
  }

  /** Most commands act on a document, or on what their context events have set. */
  #prime(script: Script, event: GuiEvent): void {
    const { terrain, ledger, random } = this.#knowledge;
    const page = terrain.pageOf(event);
    const context = (terrain.contexts.get(event.id) ?? []).flatMap((id) => terrain.get(id) ?? []);
    const near = context.filter((other) => other !== event && !other.quits && terrain.pageOf(other) === page);
    const surfaces = terrain.surfacesOn(page);
    while (random.fraction() < PRIMING_CHANCE) {
      const circle = near.length > 0 && random.below(surfaces.length > 0 ? 4 : 2) === 0 ? near : surfaces;
      const primer = drawOne(
        circle,
        (each) => ledger.weight(each) * (each.gesture === 'type' ? 2 : 1),
        random,
      );
      if (primer) script.add({ event: primer.id });
    }
  }
}

function richest(patches: Patch[], inReach: Set<string>): Patch | undefined {
  let best: Patch | undefined;
  let bestRate = 0;
  for (const patch of patches) {
    const rate = patch.hope / (patch.ms + (inReach.has(patch.page) ? 0 : patch.wayMs));
    if (rate > bestRate) [best, bestRate] = [patch, rate];
  }
  return best;
}
