import { Explorer } from '../../explore/explorer.ts';
import { brokenRule } from '../../plan/legality.ts';
import type { Arrays } from '../arrays/arrays.ts';
import { partitionsFor, sized } from '../arrays/sized.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { alsoHeardBy, inOrder, type GeneratedTest, type Source } from '../sources/source.ts';
import { Sweep } from '../sources/sweep.ts';
import { ContextChains } from './context-chains.ts';
import type { Corpus } from './corpus.ts';
import { RareCode } from './rare-code.ts';
import { RandomGenerator } from './random-generator.ts';
import { Mutator } from './mutator.ts';
import { RisingArrays } from './rising-arrays.ts';
import { Swarm } from './swarm.ts';
import { TimeShares } from './time-shares.ts';
import { ValueSweep } from './value-sweep.ts';

/** A test may meet steps far slower than was foreseen. It is cut after this many typical steps, or resets. */
const TIME_LIMIT = { steps: 600, resets: 12 };

/** Every event once, and the design's partitions if it has any; then whatever is paying best. */
export function adaptive(knowledge: Knowledge, arrays: Arrays, corpus: Corpus): Source {
  const isDesigned = knowledge.context.design.partitions.length > 0;
  if (isDesigned) for (const partition of sized(partitionsFor(knowledge), knowledge)) arrays.add(partition);

  const generator = new RandomGenerator(knowledge);
  const swarm = new Swarm(knowledge, generator);
  const rareCode = new RareCode(knowledge, generator);
  const [explorer, sweep] = [exploring(knowledge), new Sweep(knowledge, () => true)];
  const designed = new TimeShares([
    { source: inOrder(explorer, sweep), claim: () => 1 },
    { source: arrays, claim: () => 2 },
  ]);
  const search = new TimeShares([
    // Most crashes take one step, but a program too large to go through once still gets some longer tests.
    { source: explorer, claim: () => (knowledge.context.model.complete ? 3 : 100) },
    { source: rareCode, claim: () => Math.min(25, 1 + 5 * rareCode.expectedGain) },
    { source: sweep, claim: () => 1 },
    { source: new ValueSweep(knowledge, generator), claim: () => 4 },
    { source: swarm, claim: () => 2 },
    {
      source: new Mutator(knowledge, generator, corpus),
      claim: () => Math.min(4, 0.2 + corpus.energy),
    },
    { source: new ContextChains(knowledge, generator), claim: () => 1.5 },
    ...(isDesigned ? [] : [{ source: new RisingArrays(knowledge, swarm, arrays), claim: () => 2 }]),
  ]);
  return {
    next() {
      const test = (isDesigned ? designed.next() : undefined) ?? timeLimited(search.next(), knowledge);
      return test && alsoHeardBy(test, (result, found) => corpus.record(test.steps, result, found));
    },
  };
}

function timeLimited(
  test: GeneratedTest | undefined,
  { stats, context }: Knowledge,
): GeneratedTest | undefined {
  const timeLimitMs = Math.max(TIME_LIMIT.steps * stats.typicalStepMs, TIME_LIMIT.resets * stats.resetMs);
  // Near the deadline the run sets a shorter limit of its own.
  const applies = 2 * timeLimitMs < context.timeLeftMs();
  return test && applies ? { ...test, options: { ...test.options, timeLimitMs } } : test;
}

/** Goes on where exploring stopped, and takes up the events that appear later. */
function exploring({ context }: Knowledge): Source {
  const { model, isExcluded } = context;
  // The other sources try what a complete model has not operated, without a test for each retry.
  const explorer = new Explorer(model, { isExcluded, onlyNew: model.complete });
  return {
    next() {
      const exploring = explorer.next();
      // Its first test only looks at the program, which a complete model makes needless.
      if (!exploring || (exploring.tasks.length === 0 && context.model.complete)) return undefined;
      const { steps, options, origin } = exploring;
      // The explorer takes a test that is cut short for one that ended early, and tries the rest again.
      const broken = brokenRule(
        steps.map(({ event }) => event),
        context.design.rules,
      );
      return {
        steps: steps.slice(0, broken?.index),
        options,
        origin,
        onResult: (result) => explorer.hear(exploring, result),
      };
    },
  };
}
