import type { EventId } from '../../model/event.ts';
import type { ModelBuilder } from '../../model/model-builder.ts';
import type { PerformedStep } from '../../model/test.ts';
import { withEnablers } from './candidates.ts';

/** The chance that a failure needs an earlier step, by what ties that step to the last one. */
const CHANCES = {
  enabledIt: 0.8,
  openedItsDocument: 0.6,
  inItsDialog: 0.3,
  touchedItsWidgets: 0.2,
  justBefore: 0.25,
};
/** How many steps with no such tie a failure needs, on average. */
const UNTIED_STEPS = 1;

/**
 * How likely a failure is to need each event of its test. The guesses are corrected by every test that
 * loses the failure, as in probabilistic delta debugging.
 */
export class Suspects {
  readonly #chances = new Map<EventId, number>();

  /** `steps` are the essential ones. The last is the one that failed. */
  constructor(steps: PerformedStep[], model: Pick<ModelBuilder, 'get'>) {
    const last = steps.at(-1);
    const window = last && model.get(last.event)?.window;
    const entered = steps.findLastIndex(({ event }) => model.get(event)?.window !== window);
    const enablers = withEnablers(steps, [steps.length - 1]);
    const opened = steps.findLastIndex(({ openedDocument }) => openedDocument);
    const touched = new Set(last && [last.event, ...last.effects.changed]);
    const events = new Set(steps.map(({ event }) => event)).size;
    for (const [place, { event, effects }] of steps.slice(0, -1).entries()) {
      const chance = Math.max(
        this.#chances.get(event) ?? Math.min(0.3, UNTIED_STEPS / events),
        enablers.has(place) ? CHANCES.enabledIt : 0,
        place === opened ? CHANCES.openedItsDocument : 0,
        entered >= 0 && place > entered ? CHANCES.inItsDialog : 0,
        effects.changed.some((id) => touched.has(id)) ? CHANCES.touchedItsWidgets : 0,
        CHANCES.justBefore / (steps.length - 1 - place),
      );
      this.#chances.set(event, chance);
    }
  }

  /** The events whose removal is expected to gain most. None once every event left is known to be needed. */
  nextToRemove(): Set<EventId> {
    const chosen = new Set<EventId>();
    let allInnocent = 1;
    for (const [event, chance] of [...this.#chances].sort(([, a], [, b]) => a - b)) {
      if ((chosen.size + 1) * allInnocent * (1 - chance) <= chosen.size * allInnocent) break;
      allInnocent *= 1 - chance;
      chosen.add(event);
    }
    return chosen;
  }

  /** The failure stayed without these. */
  clear(events: Set<EventId>): void {
    for (const event of events) this.#chances.delete(event);
  }

  /** The failure went without these, so it needs at least one of them. */
  blame(events: Set<EventId>): void {
    const chances = [...events].map((event) => [event, this.#chances.get(event) ?? 1] as const);
    const anyNeeded = 1 - chances.reduce((none, [, chance]) => none * (1 - chance), 1);
    for (const [event, chance] of chances) this.#chances.set(event, events.size > 1 ? chance / anyNeeded : 1);
  }
}
