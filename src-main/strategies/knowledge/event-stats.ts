import type { EventId, GuiEvent, Step } from '../../model/event.ts';
import { overheadMs, totalMs, type PerformedStep, type TestResult } from '../../model/test.ts';
import { RecentMedian } from './recent-median.ts';

/** What an event has cost and yielded. */
export interface Account {
  uses: number;
  refusals: number;
  /** With the steps wasted on reaching it in vain, and the restarts that it caused. */
  ms: number;
  /** Uses that changed a widget, and uses that opened a window. */
  changes: number;
  openings: number;
  /** Recent discoveries. It fades with each use. */
  promise: number;
  /** The most that one use has yielded in rare code. */
  peak: number;
  disables: EventId[];
}

export interface SavedStats {
  accounts: [EventId, Account][];
  typicalMs: { step: number; reset: number };
}

const BLANK: Account = {
  uses: 0,
  refusals: 0,
  ms: 0,
  changes: 0,
  openings: 0,
  promise: 0,
  peak: 0,
  disables: [],
};
const MAX_DISABLES = 40;
/** Until they are measured. */
const ASSUMED_MS = { step: 15, reset: 150 };
const COLD_START_MS = 1000;
/** Up to this many typical steps, an event counts as cheap. */
const CHEAP = 2.5;

/** Keeps an account of each event, and from it, says how much of the time the event deserves. */
export class EventStats {
  readonly #accounts: Map<EventId, Account>;
  readonly #step: RecentMedian;
  readonly #reset: RecentMedian;

  constructor({ accounts, typicalMs }: SavedStats = { accounts: [], typicalMs: ASSUMED_MS }) {
    this.#accounts = new Map(structuredClone(accounts));
    this.#step = new RecentMedian(typicalMs.step, 300);
    this.#reset = new RecentMedian(typicalMs.reset, 15);
  }

  /** The usual time from asking for a test to its first step. */
  get resetMs(): number {
    return this.#reset.value;
  }

  get typicalStepMs(): number {
    return this.#step.value;
  }

  of(id: EventId): Readonly<Account> {
    return this.#accounts.get(id) ?? BLANK;
  }

  costMs(id: EventId): number {
    const { ms, uses } = this.of(id);
    return (ms + this.typicalStepMs) / (uses + 1);
  }

  /** How often to use an event, against 1 for a cheap one that does something. */
  weight(event: GuiEvent, extraMs = 0): number {
    const { id } = event;
    const { uses, refusals, changes, openings, promise } = this.of(id);
    const acts = uses < 3 || changes + openings > 0 ? 1 : mayAct(event) ? 0.7 : 0.3;
    const works = Math.max(0.05, (uses + 2) / (uses + refusals / 2 + 2));
    const curiosity = 1 + 2 / (1 + uses + refusals) + Math.min(promise, 3);
    return acts * works * curiosity * Math.min(1, (CHEAP * this.typicalStepMs) / (this.costMs(id) + extraMs));
  }

  /** What getting to an event's page costs when the test is on another. */
  wayMs(way: EventId[]): number {
    // Pages next to each other share the start of their way.
    return way.slice(-2).reduce((sum, id) => sum + this.costMs(id), 0);
  }

  credit(id: EventId, amount: number): void {
    this.#open(id).promise += amount;
  }

  record(steps: Step[], result: TestResult): void {
    const { performed, outcomes, ended } = result;
    for (const step of performed) this.#note(step);
    for (const [index, { event }] of steps.slice(0, outcomes.length).entries()) {
      if (outcomes[index] === 'done') continue;
      const account = this.#open(event);
      account.refusals++;
      account.ms += totalMs(performed.filter(({ planned }) => planned === index));
    }
    this.#step.add(performed.map(({ ms }) => Math.max(1, ms)));
    this.#reset.add([Math.max(1, overheadMs(result))]);
    const last = performed.at(-1);
    if (last && ended === 'failed') {
      this.#open(last.event).ms += COLD_START_MS + overheadMs(result);
    }
  }

  save(): SavedStats {
    const typicalMs = { step: this.typicalStepMs, reset: this.resetMs };
    return { accounts: structuredClone([...this.#accounts]), typicalMs };
  }

  #note({ event, effects, ms, rarity = 0 }: PerformedStep): void {
    const account = this.#open(event);
    const { changed, enabled, disabled, appeared, opened } = effects;
    account.uses++;
    account.ms += ms;
    account.promise *= 0.9;
    account.peak = Math.max(account.peak, rarity);
    if (opened.length > 0) account.openings++;
    else if (changed.length + enabled.length + disabled.length + appeared.length > 0) account.changes++;
    for (const id of disabled) {
      if (account.disables.length < MAX_DISABLES && !account.disables.includes(id)) account.disables.push(id);
    }
  }

  #open(id: EventId): Account {
    const account = this.#accounts.get(id) ?? { ...BLANK, disables: [] };
    this.#accounts.set(id, account);
    return account;
  }
}

/** A handler can change what no widget shows, and a canvas shows what no property does. */
export function mayAct({ role, wiring }: GuiEvent): boolean {
  return role === 'canvas' || (wiring?.listeners.some(({ own }) => own) ?? true);
}
