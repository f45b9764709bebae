import type { EventId, GuiEvent, Step } from '../../model/event.ts';
import type { TestResult } from '../../model/test.ts';
import { mayAct, type EventStats } from './event-stats.ts';
import type { Discovery } from './novelty.ts';

interface GainRecord {
  uses: number;
  /** Refusals since its last use. */
  refusals: number;
  /** What its recent uses have yielded, the latest counting most. */
  recent: number;
}

const UNTRIED: GainRecord = { uses: 0, refusals: 0, recent: 0 };
/** A probe that fires for the first time has a rarity of a quarter, and counts as 1 here. */
const FIRST_TIME = 4;
const FADING = 0.5;
const MOST_LEFT = 0.7;
/** What a first use is worth before anything is known of it, in new probes. */
const PRIOR_GAINS = { wired: 2, unwired: 0.3 };

/** What the next use of each event may be expected to show, judged by how seldom its code has run. */
export class ExpectedGains {
  readonly #stats: EventStats;
  readonly #gains = new Map<EventId, GainRecord>();

  constructor(stats: EventStats) {
    this.#stats = stats;
  }

  /** In new probes, or their worth. */
  expectedGain(event: GuiEvent): number {
    const { uses, refusals, recent } = this.#gains.get(event.id) ?? UNTRIED;
    const blind = PRIOR_GAINS[mayAct(event) ? 'wired' : 'unwired'] / (1 + uses) ** 2;
    const known = uses === 0 ? FIRST_TIME * this.#stats.of(event.id).peak : recent;
    return (blind + known) / (1 + refusals + (event.performed ? 0 : 1)) ** 2;
  }

  /** The share of its expectedGain that one more use will leave. */
  leftAfterUse({ id }: GuiEvent): number {
    const { uses } = this.#gains.get(id) ?? UNTRIED;
    return Math.min(MOST_LEFT, ((uses + 1) / (uses + 2)) ** 2);
  }

  record(steps: Step[], { performed, outcomes }: TestResult, discoveries: Discovery[]): void {
    const worths = new Map(discoveries.map(({ planned, worth }) => [planned, worth]));
    for (const { event, planned, inserted, rarity = 0 } of performed) {
      const { uses, recent } = this.#gains.get(event) ?? UNTRIED;
      const worth = inserted ? 0 : (worths.get(planned) ?? 0);
      this.#gains.set(event, { uses: uses + 1, refusals: 0, recent: FADING * recent + rarity + worth });
    }
    for (const [index, { event }] of steps.slice(0, outcomes.length).entries()) {
      const record = this.#gains.get(event) ?? UNTRIED;
      if (outcomes[index] !== 'done') this.#gains.set(event, { ...record, refusals: record.refusals + 1 });
    }
  }
}
