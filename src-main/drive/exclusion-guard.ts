import type { EventId } from '../model/event.ts';
import { type Exclusion, exclusionTest } from '../model/exclusions.ts';
import { type NearMiss, nearMissFinder } from '../model/near-misses.ts';
import { Obstruction } from './obstruction.ts';
import type { View } from './view.ts';

/** Says which events one worker must not operate. */
export class ExclusionGuard {
  readonly #isExcluded: (id: EventId) => boolean;
  readonly #findNearMisses: (ids: EventId[]) => NearMiss[];
  /** An exclusion that has matched one of these is no near miss. */
  readonly #seen = new Set<EventId>();
  #nearMisses = new Map<EventId, Exclusion>();

  constructor(exclude: Exclusion[] = []) {
    this.#isExcluded = exclusionTest(exclude);
    this.#findNearMisses = nearMissFinder(exclude);
  }

  /** Why a test may not name this event as a step, if it may not. */
  againstStep(id: EventId): Obstruction | undefined {
    return this.#isExcluded(id) ? new Obstruction('excluded', `${id} is excluded.`) : undefined;
  }

  /** The same for an event that the worker would pick as a way in or out, which a near miss also rules out. */
  againstWay(id: EventId, view: View): Obstruction | undefined {
    if (this.#isExcluded(id))
      return new Obstruction('excluded', `The way leads by ${id}, which is excluded.`);
    this.#see(view);
    const exclusion = this.#nearMisses.get(id);
    if (exclusion === undefined) return undefined;
    return new Obstruction(
      'excluded',
      `The way leads by ${id}, which the exclusion "${exclusion}" may mean.`,
    );
  }

  #see({ events }: View): void {
    const before = this.#seen.size;
    for (const id of events.keys()) this.#seen.add(id);
    if (this.#seen.size === before) return;
    const misses = this.#findNearMisses([...this.#seen]);
    this.#nearMisses = new Map(misses.map(({ event, exclusion }) => [event, exclusion]));
  }
}
