import { alsoHeardBy, type GeneratedTest, type Source } from '../sources/source.ts';

export interface Share {
  source: Source;
  /** Its claim on the time just now, against the claims of the others. Above 0. */
  claim: () => number;
}

interface Account extends Share {
  /** The time that it has had, each test's divided by its claim at that moment. */
  served: number;
  /** Discoveries and milliseconds of its recent tests. */
  worth: number;
  ms: number;
}

/** Charged while a test is running, so that several workers do not all go to one source. */
const DEPOSIT_MS = 1000;
const FADING = 0.9;
/** How far recent luck can raise or lower a claim. */
const MAX_BIAS = 2;

/** Divides the time among sources by their claims, and leans towards those that are finding things. */
export class TimeShares implements Source {
  readonly #accounts: Account[];

  constructor(shares: Share[]) {
    this.#accounts = shares.map((share) => ({ ...share, served: 0, worth: 0, ms: 0 }));
  }

  next(): GeneratedTest | undefined {
    const queue = this.#accounts
      .map((account) => {
        const claim = account.claim() * this.#bias(account);
        return { account, claim, due: account.served + DEPOSIT_MS / claim };
      })
      .sort((a, b) => a.due - b.due);
    for (const [place, { account, claim }] of queue.entries()) {
      const test = account.source.next();
      if (!test) continue;
      // A source that had nothing to test saves up no time for later.
      for (const { account: idle } of queue.slice(0, place))
        idle.served = Math.max(idle.served, account.served);
      account.served += DEPOSIT_MS / claim;
      return alsoHeardBy(test, ({ ms }, discoveries) => {
        account.served += (ms - DEPOSIT_MS) / claim;
        account.worth = account.worth * FADING + discoveries.reduce((sum, { worth }) => sum + worth, 0);
        account.ms = account.ms * FADING + ms;
      });
    }
    return undefined;
  }

  #bias({ worth, ms }: Account): number {
    const sum = (key: 'worth' | 'ms') => this.#accounts.reduce((total, account) => total + account[key], 0);
    const expected = (ms * sum('worth')) / Math.max(1, sum('ms'));
    return Math.min(MAX_BIAS, Math.max(1 / MAX_BIAS, (worth + 2) / (expected + 2)));
  }
}
