import type { EventId, GuiEvent } from '../model/event.ts';
import type { Reach } from '../model/run.ts';
import type { Infeasible } from '../model/test.ts';
import type { FinishedTest } from './events.ts';
import type { Run } from './run.ts';
import type { TestObserver } from './test-runner.ts';

type Reason = Reach['untested'][number]['reason'];

const REASONS: Record<Infeasible['reason'], Reason> = {
  missing: 'not found again',
  disabled: 'never enabled',
  covered: 'covered',
  'not-accepted': 'not accepted',
  excluded: 'excluded',
};

/** Notes which events a run operates, and what kept it from the others. */
export class ReachMeter implements TestObserver {
  readonly #operated: Set<EventId>;
  readonly #enabled = new Set<EventId>();
  readonly #obstacles = new Map<EventId, Reason>();

  /** A resumed run has operated the events of its model that it did not list as untested. */
  constructor(events: GuiEvent[], earlier: Reach | undefined) {
    const untested = new Set(earlier?.untested.map(({ event }) => event));
    this.#operated = new Set(earlier ? events.map(({ id }) => id).filter((id) => !untested.has(id)) : []);
  }

  hear({ steps, result }: FinishedTest): void {
    for (const { event, effects } of result.performed) {
      this.#operated.add(event);
      for (const id of effects.enabled) this.#enabled.add(id);
    }
    for (const [index, outcome] of result.outcomes.entries()) {
      const step = steps[index];
      if (step && outcome !== 'done') this.#obstacles.set(step.event, REASONS[outcome.reason]);
    }
  }

  reachOf({ model: { events, complete }, tests }: Run): Reach {
    const untested = events
      .filter(({ id }) => !this.#operated.has(id))
      .map((event) => ({
        event: event.id,
        window: event.window,
        reason: this.#reasonFor(event, tests.isWithheld),
      }));
    const quits = events.filter((event) => event.quits).map(({ id }) => id);
    return {
      found: events.length,
      operated: events.length - untested.length,
      untested,
      quits,
      explored: complete,
    };
  }

  #reasonFor({ id, reach, startsEnabled }: GuiEvent, isExcluded: (id: EventId) => boolean): Reason {
    if (isExcluded(id) || reach.some(({ event }) => isExcluded(event))) return 'excluded';
    const obstacle = this.#obstacles.get(id) ?? 'never enabled';
    return obstacle === 'never enabled' && (startsEnabled || this.#enabled.has(id)) ? 'no time' : obstacle;
  }
}
