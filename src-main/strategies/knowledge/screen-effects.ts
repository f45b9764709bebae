import type { EventId } from '../../model/event.ts';
import type { TestResult } from '../../model/test.ts';

/** What an event has been seen to do to the others. The model has what it enables. */
export interface ScreenEffect {
  /** How often it showed each event, and how often it showed any. */
  shows: Map<EventId, number>;
  showings: number;
  hides: Set<EventId>;
  disables: Set<EventId>;
}

const NONE: ScreenEffect = { shows: new Map(), showings: 0, hides: new Set(), disables: new Set() };

/** Learns how each event changes what is on screen, so that a test can be planned for what will be there. */
export class ScreenEffects {
  readonly #effects = new Map<EventId, ScreenEffect>();

  of(id: EventId): Readonly<ScreenEffect> {
    return this.#effects.get(id) ?? NONE;
  }

  /** The chance that an opener shows an event. It is low for the labels of another language, say. */
  chanceToShow(opener: EventId, id: EventId): number {
    const { shows, showings } = this.of(opener);
    return ((shows.get(id) ?? 0) + 1) / (showings + 1);
  }

  record({ performed }: TestResult): void {
    for (const { event, effects } of performed) {
      const { appeared, vanished, disabled } = effects;
      if (appeared.length + vanished.length + disabled.length === 0) continue;
      const effect = this.#effects.get(event) ?? structuredClone(NONE);
      this.#effects.set(event, effect);
      if (appeared.length > 0) effect.showings++;
      for (const id of appeared) effect.shows.set(id, (effect.shows.get(id) ?? 0) + 1);
      for (const id of vanished) effect.hides.add(id);
      for (const id of disabled) effect.disables.add(id);
    }
  }
}
