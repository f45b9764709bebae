import type { EventId, GuiEvent, Step } from '../../model/event.ts';
import type { PerformedStep, TestResult } from '../../model/test.ts';

/** What an event has cost and yielded. */
export interface Account {
  uses: number;
  refusals: number;
  /** With the steps that reached it, and the restarts that it caused. */
  ms: number;
  /** Uses that changed a widget, and uses that opened a window. */
  changes: number;
  openings: number;
  /** Recent discoveries. It fades with each use. */
  promise: number;
  disables: EventId[];
}

const BLANK: Account = { uses: 0, refusals: 0, ms: 0, changes: 0, openings: 0, promise: 0, disables: [] };
const MAX_DISABLES = 40;
/** Assumed until they are measured. */
const STEP_MS = 15;
const RESET_MS = 150;
const COLD_START_MS = 1000;
/** Differences below this are noise. */
const CHEAP_MS = 30;

/** Keeps an account of each event, and from it, says how much of the time the event deserves. */
export class Ledger {
  readonly #accounts: Map<EventId, Account>;
  readonly #resets: number[] = [];

  constructor(saved: [EventId, Account][] = []) {
    this.#accounts = new Map(structuredClone(saved));
  }

  /** The usual time from asking for a test to its first step. */
  get resetMs(): number {
    return this.#resets.toSorted((a, b) => a - b)[this.#resets.length >> 1] ?? RESET_MS;
  }

  of(id: EventId): Readonly<Account> {
    return this.#accounts.get(id) ?? BLANK;
  }

  costMs(id: EventId): number {
    const { ms, uses } = this.of(id);
    return (ms + STEP_MS) / (uses + 1);
  }

  /** How often to use an event, against 1 for a cheap one that does something. */
  weight({ id, wiring, role }: GuiEvent, extraMs = 0): number {
    const { uses, refusals, changes, openings, promise } = this.of(id);
    // A handler can change what no widget shows, and a canvas shows what no property does.
    const mayAct = role === 'canvas' || (wiring?.listeners.some(({ own }) => own) ?? true);
    const acts = uses < 3 || changes + openings > 0 ? 1 : mayAct ? 0.7 : 0.3;
    const works = Math.max(0.05, (uses + 2) / (uses + refusals / 2 + 2));
    const curiosity = 1 + 2 / (1 + uses + refusals) + Math.min(promise, 3);
    return acts * works * curiosity * Math.min(1, CHEAP_MS / (this.costMs(id) + extraMs));
  }

  credit(id: EventId, amount: number): void {
    this.#open(id).promise += amount;
  }

  record(steps: Step[], result: TestResult): void {
    const { performed, outcomes, ended, findings } = result;
    for (const [index, { event }] of steps.slice(0, outcomes.length).entries()) {
      if (outcomes[index] !== 'done') this.#open(event).refusals++;
    }
    for (const step of performed) {
      if (!step.inserted) this.#note(step);
      this.#open(steps[step.planned]?.event ?? step.event).ms += step.ms;
    }
    const outsideSteps = result.ms - performed.reduce((sum, { ms }) => sum + ms, 0);
    const last = performed.at(-1);
    const diesOrHangs = ended === 'quit' || findings.some(({ kind }) => kind === 'exit' || kind === 'hang');
    if (last && diesOrHangs)
      this.#open(last.event).ms += COLD_START_MS + Math.max(0, outsideSteps - this.resetMs);
    else this.#resets.push(Math.max(1, outsideSteps));
    if (this.#resets.length > 15) this.#resets.shift();
  }

  save(): [EventId, Account][] {
    return structuredClone([...this.#accounts]);
  }

  #note({ event, effects }: PerformedStep): void {
    const account = this.#open(event);
    const { changed, enabled, disabled, appeared, opened } = effects;
    account.uses++;
    account.promise *= 0.9;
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
