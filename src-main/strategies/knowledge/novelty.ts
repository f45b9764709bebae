import { ProbeSet } from '../../model/probe-set.ts';
import type { PerformedStep, TestResult } from '../../model/test.ts';

/** Something that no earlier test had seen. */
export interface Discovery {
  /** The index of the planned step that led to it. */
  planned: number;
  /** 1 for new code or a new widget, and less for weaker signs. */
  worth: number;
}

const NEW_EFFECT = 0.15;
/** Ticking boxes makes new states without end, so they count for little. */
const NEW_STATE = 0.02;
const MAX_STATES = 100_000;

/** Tells which steps of a test reached new code, had a new effect, or left the GUI in a new state. */
export class Novelty {
  readonly #probes = new ProbeSet();
  readonly #states = new Set<number>();
  readonly #effects = new Set<string>();
  readonly #events: Set<string>;

  constructor(knownEvents: Iterable<string>) {
    this.#events = new Set(knownEvents);
  }

  discoveries({ performed, hits, sightings }: TestResult): Discovery[] {
    const worths = performed.map((step) => Math.max(this.#ofState(step), this.#ofEffects(step)));
    const newCode = hits.filter((hit) => this.#probes.add([hit]) > 0);
    const newWidgets = sightings.filter(({ id }) => isNew(this.#events, id));
    for (const { after = -1 } of [...newCode, ...newWidgets]) if (after >= 0) worths[after] = 1;

    const best = new Map<number, number>();
    for (const [index, { planned }] of performed.entries()) {
      const worth = worths[index] ?? 0;
      if (worth > (best.get(planned) ?? 0)) best.set(planned, worth);
    }
    return [...best].map(([planned, worth]) => ({ planned, worth }));
  }

  #ofState({ stateHash }: PerformedStep): number {
    return this.#states.size < MAX_STATES && isNew(this.#states, stateHash) ? NEW_STATE : 0;
  }

  #ofEffects({ event, effects: { enabled, disabled, changed, opened } }: PerformedStep): number {
    // A few of each are enough to tell one behaviour from another.
    const signs = [enabled, disabled, changed, opened].flatMap((ids, kind) =>
      ids.slice(0, 4).map((id) => `${event}\n${kind}${id}`),
    );
    return signs.filter((sign) => isNew(this.#effects, sign)).length > 0 ? NEW_EFFECT : 0;
  }
}

function isNew<T>(seen: Set<T>, item: T): boolean {
  return seen.size < seen.add(item).size;
}
