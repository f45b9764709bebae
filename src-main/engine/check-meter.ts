import type { CheckTally, PropertySettings, Weaving } from '../model/check.ts';
import type { ModelBuilder } from '../model/model-builder.ts';
import { Random } from '../model/random.ts';
import type { CheckSummary, Gap } from '../model/run.ts';
import type { FinishedTest } from './events.ts';
import type { TestObserver } from './test-runner.ts';

const SEEDS = 2 ** 31;

/** Counts how often each property and invariant is tried, and says which of the tester's never were. */
export class CheckMeter implements TestObserver {
  readonly #model: ModelBuilder;
  readonly #random: Random;
  readonly #tallies = new Map<string, CheckTally>();

  /** `earlier` is what the run had counted before it was cut short. */
  constructor(model: ModelBuilder, seed: number, earlier: CheckSummary[] = []) {
    this.#model = model;
    this.#random = new Random(seed);
    for (const { name, ...tally } of earlier) this.#tallies.set(name, { ...tally, asked: {} });
  }

  get summaries(): CheckSummary[] {
    return [...this.#tallies].map(([name, { tried, place, obstacle }]) => {
      return { name, tried, place, obstacle: tried === 0 ? obstacle : undefined };
    });
  }

  hear({ result, phase }: FinishedTest): void {
    for (const [name, { tried, asked, place, obstacle, broken }] of Object.entries(result.checks ?? {})) {
      const known = this.#tallies.get(name) ?? { tried: 0, asked: {} };
      for (const [wanted, each] of Object.entries(asked))
        if (!known.asked[wanted]?.found) known.asked[wanted] = each;
      this.#tallies.set(name, {
        ...{
          asked: known.asked,
          place,
          obstacle: obstacle ?? known.obstacle,
          broken: known.broken ?? broken,
        },
        tried: known.tried + (phase === 'shrinking' ? 0 : tried),
      });
    }
  }

  /** For the next generated test. Workers have no model, so they are told the ways to what checks have asked for. */
  weaving(): Weaving {
    const events = [...this.#tallies.values()].flatMap(({ asked }) => Object.keys(asked));
    const steps = this.#model.plan(events.filter((id) => this.#model.get(id)).map((event) => ({ event })));
    const ways = Object.fromEntries(steps.map(({ event, reach = [] }) => [event, reach]));
    return { seed: this.#random.below(SEEDS), ways };
  }

  /** A built-in property that was never tried is a gap only if the design names its events. */
  *gaps(settings: PropertySettings = {}): Generator<Gap> {
    for (const [name, tally] of this.#tallies) {
      const mistake = tally.broken ?? this.#unknownIn(tally);
      if (mistake !== undefined) {
        yield { reason: 'broken-check', explanation: `The check ${name} is broken. ${mistake}` };
      } else if (tally.tried === 0 && (tally.place !== undefined || settings[name])) {
        const why = tally.obstacle ?? 'No test came to a state for it.';
        const remedy = 'Check the names in it, add set-up steps that lead there, or give a larger budget.';
        yield { reason: 'unchecked', explanation: `The check ${name} was never tried. ${why} ${remedy}` };
      }
    }
  }

  #unknownIn({ asked, tried }: CheckTally): string | undefined {
    const { events, complete } = this.#model;
    const isKnown = (name: string) =>
      events.some(({ id }) => `${id}/`.startsWith(`${name}/`)) ||
      this.#tallies.values().some((other) => other.asked[name]?.found);
    const [name, use] =
      Object.entries(asked).find(([each, { needed }]) => (needed || tried === 0) && !isKnown(each)) ?? [];
    if (name === undefined || !use || (!complete && tried > 0)) return undefined;
    const search = complete ? '' : ' Exploring did not finish, so a larger budget may find it.';
    return `${use.place}: No test has seen "${name}". "rummage explore" lists the paths.${search}`;
  }
}
