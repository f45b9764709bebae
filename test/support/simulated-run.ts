import type { Design } from '../../src-main/design/design.ts';
import { Explorer } from '../../src-main/explore/explorer.ts';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { NO_HANDLERS } from '../../src-main/model/handler.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import type { TestResult } from '../../src-main/model/test.ts';
import type { Proposal, Strategy } from '../../src-main/model/strategy.ts';
import { createStrategy } from '../../src-main/strategies/create-strategy.ts';
import type { StrategyContext } from '../../src-main/strategies/testing-strategy.ts';
import type { SimulatedGui } from './simulated-gui.ts';

export const EMPTY_DESIGN: Design = {
  ...{ excluded: [], partitions: [], rules: [], setUp: [], values: {}, names: {} },
  oracles: DEFAULT_ORACLES,
};

export interface Limits {
  tests?: number;
  /** Simulated time, summed over the tests. */
  ms?: number;
}

/** Runs a strategy as two workers would, so that it proposes each test before it hears of the last. */
export function drive<P extends Proposal, State>(
  strategy: Strategy<P>,
  gui: SimulatedGui<State>,
  model: ModelBuilder,
  { tests = 5000, ms = Infinity }: Limits = {},
) {
  const log: (P & { result: TestResult })[] = [];
  const running: P[] = [];
  let spent = 0;
  for (;;) {
    while (running.length < 2 && log.length + running.length < tests && spent < ms) {
      const proposal = strategy.next();
      if (!proposal) break;
      running.push(proposal);
    }
    const proposal = running.shift();
    if (!proposal) return log;
    const result = gui.run(model.plan(proposal.steps));
    spent += result.ms;
    model.absorb(result);
    strategy.hear(proposal, result);
    log.push({ ...proposal, result });
  }
}

export type Setting = Partial<Omit<StrategyContext, 'design'>> & { design?: Partial<Design> };

/** Explores, unless given a model, and then runs the strategy. */
export function simulate<State>(
  name: string,
  gui: SimulatedGui<State>,
  setting: Setting = {},
  limits?: Limits,
) {
  const { model = new ModelBuilder(), isExcluded = () => false } = setting;
  const explored = setting.model ? [] : drive(new Explorer(model, { isExcluded }), gui, model);
  const strategy = createStrategy(name, {
    ...{ handlers: NO_HANDLERS, seed: 1, timeLeftMs: () => 60_000, capacity: 2 },
    explored: explored.map(({ result }) => result),
    ...setting,
    model,
    isExcluded,
    design: { ...EMPTY_DESIGN, ...setting.design },
  });
  const log = drive(strategy, gui, model, limits);
  const sequences = log.map(({ steps }) => steps.map(({ event }) => event));
  const failures = log.flatMap(({ result }) => result.findings.map(({ message }) => message));
  return { strategy, model, log, sequences, failures };
}

const WORKERS = 2;
const EXPLORING_SHARE = 1 / 3;

/** A whole run from an empty store, on a counted clock: a start, exploring, and then the strategy. */
export function simulateBudget<State>(
  name: string,
  gui: SimulatedGui<State>,
  budgetMs: number,
  setting: Setting = {},
) {
  const model = new ModelBuilder();
  const results = [gui.run([])];
  const running: { endsAt: number; end: () => void }[] = [];
  let now = results[0]?.ms ?? 0;
  const timeLeftMs = () => budgetMs - now;
  for (const result of results) model.absorb(result);

  function feed<P extends Proposal>(strategy: Strategy<P>, untilMs: number): void {
    for (;;) {
      const proposal = now < untilMs && running.length < WORKERS ? strategy.next() : undefined;
      if (proposal) {
        const result = gui.run(model.plan(proposal.steps), {
          timeLimitMs: timeLeftMs(),
          ...proposal.options,
        });
        const end = () => {
          model.absorb(result);
          strategy.hear(proposal, result);
          results.push(result);
        };
        running.push({ endsAt: now + result.ms, end });
        continue;
      }
      // A test of exploring may still be under way when the strategy begins.
      const isWaiting = now < untilMs || untilMs === budgetMs;
      const [first] = isWaiting ? running.sort((a, b) => a.endsAt - b.endsAt).splice(0, 1) : [];
      if (!first) return;
      now = first.endsAt;
      first.end();
    }
  }

  const isExcluded = () => false;
  const explorer = new Explorer(model, { isExcluded });
  feed(explorer, now + EXPLORING_SHARE * timeLeftMs());
  const known = { model, explorer, isExcluded, explored: [...results], timeLeftMs, capacity: WORKERS };
  const design = { ...EMPTY_DESIGN, ...setting.design };
  feed(createStrategy(name, { handlers: NO_HANDLERS, seed: 1, ...known, ...setting, design }), budgetMs);
  return {
    model,
    results,
    failures: new Set(results.flatMap(({ findings }) => findings.map(({ message }) => message))),
  };
}
