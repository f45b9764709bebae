import { UserError } from '../../model/user-error.ts';
import type { Executor } from '../../model/executor.ts';
import { type Answer, type Order, SAME_VERSION } from './messages.ts';
import { testCase } from './test-schemas.ts';

/** Runs one test at a time, and tells of each event and line only once until it is made to forget. */
export interface Tester extends Pick<Executor, 'run' | 'close'> {
  forgetDiscoveries(): void;
}

type Outcome = Answer['outcome'];

function troubleOf(error: unknown): Outcome {
  if (error instanceof UserError) return { cause: error.message, remedy: error.remedy, output: error.output };
  return { cause: String(error), remedy: 'Run `rummage doctor` on that machine.' };
}

/** A worker's end of one seat. An order that comes twice is run once and answered again. */
export class Desk {
  readonly #tester: Tester;
  readonly #answer: (ticket: number, outcome: Outcome) => void;
  #latest: { ticket: number; abort: AbortController; outcome?: Outcome } | undefined;

  constructor(tester: Tester, answer: (ticket: number, outcome: Outcome) => void) {
    this.#tester = tester;
    this.#answer = answer;
  }

  /** The ticket of an order that it has not answered. */
  get working(): number | undefined {
    return this.#latest?.outcome ? undefined : this.#latest?.ticket;
  }

  async take({ ticket, test, lastResultLost }: Order): Promise<void> {
    const before = this.#latest;
    if (before?.ticket === ticket && before.outcome) this.#answer(ticket, before.outcome);
    if (before && ticket <= before.ticket) return;
    before?.abort.abort();
    const abort = new AbortController();
    this.#latest = { ticket, abort };
    if (test === undefined) return;
    if (lastResultLost) this.#tester.forgetDiscoveries();
    const outcome = await this.#run(test, abort.signal).catch(troubleOf);
    if (abort.signal.aborted) return;
    this.#latest.outcome = outcome;
    this.#answer(ticket, outcome);
  }

  close(): Promise<void> {
    this.#latest?.abort.abort();
    return this.#tester.close();
  }

  async #run(test: unknown, signal: AbortSignal): Promise<Outcome> {
    const { data } = testCase.safeParse(test);
    if (!data) throw new UserError('The test was malformed.', SAME_VERSION);
    return { result: await this.#tester.run(data, signal) };
  }
}
