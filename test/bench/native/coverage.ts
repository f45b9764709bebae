import { runStrategy } from '../../../src-main/engine/run-strategy.ts';
import { Explorer } from '../../../src-main/explore/explorer.ts';
import { NO_HANDLERS } from '../../../src-main/model/handler.ts';
import { ModelBuilder } from '../../../src-main/model/model-builder.ts';
import { ProbeSet } from '../../../src-main/model/probe-set.ts';
import type { TestCase, TestResult } from '../../../src-main/model/test.ts';
import { createStrategy } from '../../../src-main/strategies/create-strategy.ts';
import { workersFor } from '../../support/java-fixture.ts';
import { EMPTY_DESIGN } from '../../support/simulated-run.ts';

const EXPLORING_SHARE = 1 / 3;
/** The two contenders take turns this often at least, so that a busy spell of the machine falls on both. */
const TURN_MS = 3000;

/** Explores, and then searches as a run does by default, but shrinks nothing. */
async function search(run: (test: TestCase) => Promise<TestResult>, seconds: number, seed: number) {
  const deadline = Date.now() + seconds * 1000;
  const explored: TestResult[] = [];
  const model = new ModelBuilder();
  const [executor, isExcluded] = [{ capacity: 1, run }, () => false];
  await runStrategy({
    ...{ executor, model, strategy: new Explorer(model, { isExcluded }) },
    deadline: Date.now() + EXPLORING_SHARE * seconds * 1000,
    onResult: (_, result) => explored.push(result),
  });
  const strategy = createStrategy('adaptive', {
    ...{ model, explored, seed, isExcluded, design: EMPTY_DESIGN, handlers: NO_HANDLERS, capacity: 1 },
    timeLeftMs: () => deadline - Date.now(),
  });
  await runStrategy({ executor, model, strategy, deadline });
}

/** Runs each test with coverage and without, in a new process each time. The starts are timed too. */
export async function costOf(command: string, seconds: number, seed: number) {
  const [plain, covered] = [false, true].map((coverage) => ({
    workers: workersFor([command], { coverage, program: { toolkit: 'atspi' } }),
    inputs: 0,
    ms: 0,
  }));
  async function runOn(contender, test: TestCase) {
    const result = await contender.workers.run({ ...test, timeLimitMs: TURN_MS });
    contender.inputs += result.inputs;
    contender.ms += result.ms;
    return result;
  }
  try {
    for (const { workers } of [plain, covered]) await workers.run({ steps: [] });
    await search((test) => runOn(plain, test).then(() => runOn(covered, test)), seconds, seed);
  } finally {
    await Promise.all([plain.workers.close(), covered.workers.close()]);
  }
  const [without, withIt] = [plain, covered].map(({ inputs, ms }) => (1000 * inputs) / ms);
  return [
    covered.inputs,
    without.toFixed(1),
    withIt.toFixed(1),
    `${Math.round(100 * (1 - withIt / without))}%`,
  ];
}

/** How many functions had run after each test. Unless `guided`, the search hears nothing of them. */
async function curveOf(command: string, seconds: number, seed: number, guided: boolean) {
  const workers = workersFor([command], { coverage: true, program: { toolkit: 'atspi' } });
  const functions = new ProbeSet();
  const curve: { share: number; functions: number }[] = [];
  const began = Date.now();
  async function run(test: TestCase) {
    const result = await workers.run(test);
    functions.add(result.hits);
    curve.push({ share: (Date.now() - began) / (1000 * seconds), functions: functions.size });
    const performed = result.performed.map((step) => ({ ...step, rarity: 0 }));
    return guided ? result : { ...result, hits: [], performed };
  }
  await search(run, seconds, seed).finally(() => workers.close());
  return curve;
}

export async function guidanceOf(command: string, seconds: number, seed: number) {
  const goal = (await curveOf(command, seconds, seed, false)).at(-1)?.functions ?? 0;
  const guided = await curveOf(command, seconds, seed, true);
  const level = guided.find(({ functions }) => functions >= goal);
  return [goal, guided.at(-1)?.functions ?? 0, level ? level.share.toFixed(2) : 'never'];
}
