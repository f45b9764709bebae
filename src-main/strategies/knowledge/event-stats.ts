import { RESTART, type EventId, type GuiEvent, type Step } from '../../model/event.ts';
import { overheadMs, totalMs, type TestResult } from '../../model/test.ts';
import type { Tuning } from './tuning.ts';

/** What an event has cost and yielded in this run. */
interface EventRecord {
  uses: number;
  /** Times that it could not be done since it last was. */
  refusals: number;
  /** With the steps wasted on reaching it in vain. */
  ms: number;
  /** Uses that opened a window, and uses that the program did not survive. */
  openings: number;
  crashes: number;
  /** What its recent uses have yielded, the latest counting most. */
  yield: number;
}

/** What a later run takes over. */
export interface SavedStats {
  stepMs: number;
  startMs: number;
  events: [EventId, { costMs: number; firstYield: number }][];
}

const UNUSED: EventRecord = { uses: 0, refusals: 0, ms: 0, openings: 0, crashes: 0, yield: 0 };
const ASSUMED: SavedStats = { stepMs: 15, startMs: 150, events: [] };
/** Up to this many typical steps, an event counts as cheap. */
const CHEAP = 2.5;

/** Keeps a record of each event, and from it, says what the next use will cost and may show. */
export class EventStats {
  readonly #records = new Map<EventId, EventRecord>();
  /** Of earlier runs too. */
  readonly #firstUses: Map<EventId, { costMs: number; firstYield: number }>;
  readonly #tuning: Tuning;
  #stepMs: number;
  #startMs: number;
  #tests = 0;

  constructor(tuning: Tuning, { stepMs, startMs, events } = ASSUMED) {
    this.#tuning = tuning;
    this.#stepMs = stepMs;
    this.#startMs = startMs;
    this.#firstUses = new Map(events);
  }

  /** The recent mean time from asking for a test to its first step. */
  get startMs(): number {
    return this.#startMs;
  }

  /** The recent median time of a performed step. */
  get stepMs(): number {
    return this.#stepMs;
  }

  of(id: EventId): Readonly<EventRecord> {
    return this.#records.get(id) ?? UNUSED;
  }

  costMs(id: EventId): number {
    const { ms, uses } = this.of(id);
    const usualMs = id === RESTART ? this.#startMs : this.#stepMs;
    return (ms + (uses > 0 ? usualMs : (this.#firstUses.get(id)?.costMs ?? usualMs))) / (uses + 1);
  }

  /** How often to draw an event at random, against 1 for a cheap one that works. */
  weight({ id }: GuiEvent): number {
    const { refusals } = this.of(id);
    return Math.min(1, (CHEAP * this.#stepMs) / this.costMs(id)) / (1 + refusals);
  }

  /** How strongly to avoid an event before a test's end, from 0 to 1. */
  risk(id: EventId): number {
    const { crashes, uses } = this.of(id);
    return Math.min(1, (this.#tuning.caution * crashes) / Math.max(1, uses));
  }

  /** Nothing for an event that no run has used. */
  firstYield(id: EventId): number | undefined {
    return this.#firstUses.get(id)?.firstYield;
  }

  /** `yields` has what each performed step showed. */
  record(steps: Step[], result: TestResult, yields: number[]): void {
    const { performed, outcomes, ended } = result;
    for (const [index, { event, ms, effects }] of performed.entries()) {
      const [record, shown = 0] = [this.#open(event), yields[index]];
      if (record.uses++ === 0) this.#firstUses.set(event, { costMs: ms, firstYield: shown });
      record.refusals = 0;
      record.ms += ms;
      record.yield = (record.yield + shown) / 2;
      if (effects.opened.length > 0) record.openings++;
    }
    const byPlanned = Map.groupBy(performed, ({ planned }) => planned);
    for (const [index, { event }] of steps.slice(0, outcomes.length).entries()) {
      if (outcomes[index] === 'done') continue;
      const record = this.#open(event);
      record.refusals++;
      record.ms += totalMs(byPlanned.get(index) ?? []);
    }
    const last = performed.at(-1);
    if (last && ended === 'failed') this.#open(last.event).crashes++;

    const share = 1 / Math.min(++this.#tests, 8);
    const median = performed.map(({ ms }) => ms).sort((a, b) => a - b)[performed.length >> 1];
    this.#stepMs += share * (Math.max(1, median ?? this.#stepMs) - this.#stepMs);
    // The way to the first step leads through any window that greets the user.
    const greetingMs = totalMs(byPlanned.get(0)?.filter(({ inserted }) => inserted) ?? []);
    this.#startMs += share * (overheadMs(result) + greetingMs - this.#startMs);
  }

  save(): SavedStats {
    return { stepMs: this.#stepMs, startMs: this.#startMs, events: [...this.#firstUses] };
  }

  #open(id: EventId): EventRecord {
    const record = this.#records.get(id) ?? { ...UNUSED };
    this.#records.set(id, record);
    return record;
  }
}
