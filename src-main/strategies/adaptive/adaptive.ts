import { Explorer } from '../../explore/explorer.ts';
import { brokenRule } from '../../plan/legality.ts';
import type { Arrays } from '../arrays/arrays.ts';
import { partitionsFor, sized } from '../arrays/sized.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { alsoHeardBy, inOrder, type Offer, type Source } from '../source.ts';
import { Sweep } from '../sweep.ts';
import { ContextChains } from './context-chains.ts';
import type { Corpus } from './corpus.ts';
import { Forager } from './forager.ts';
import { Improviser } from './improviser.ts';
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

  const improviser = new Improviser(knowledge);
  const swarm = new Swarm(knowledge, improviser);
  const forager = new Forager(knowledge, improviser);
  const [explorer, sweep] = [exploring(knowledge), new Sweep(knowledge, () => true)];
  const designed = new TimeShares([
    { source: inOrder(explorer, sweep), claim: () => 1 },
    { source: arrays, claim: () => 2 },
  ]);
  const search = new TimeShares([
    // Most crashes take one step, but a program too large to go through once still gets some longer tests.
    { source: explorer, claim: () => (knowledge.context.model.complete ? 3 : 100) },
    { source: forager, claim: () => Math.min(25, 1 + 5 * forager.hope) },
    { source: sweep, claim: () => 1 },
    { source: new ValueSweep(knowledge, improviser), claim: () => 4 },
    { source: swarm, claim: () => 2 },
    {
      source: new Mutator(knowledge, improviser, corpus),
      claim: () => Math.min(4, 0.2 + corpus.energy),
    },
    { source: new ContextChains(knowledge, improviser), claim: () => 1.5 },
    ...(isDesigned ? [] : [{ source: new RisingArrays(knowledge, swarm, arrays), claim: () => 2 }]),
  ]);
  return {
    next() {
      const offer = (isDesigned ? designed.next() : undefined) ?? timeLimited(search.next(), knowledge);
      return offer && alsoHeardBy(offer, (result, found) => corpus.record(offer.steps, result, found));
    },
  };
}

function timeLimited(offer: Offer | undefined, { ledger, context }: Knowledge): Offer | undefined {
  const timeLimitMs = Math.max(TIME_LIMIT.steps * ledger.typicalStepMs, TIME_LIMIT.resets * ledger.resetMs);
  // Near the deadline the run sets a shorter limit of its own.
  const applies = 2 * timeLimitMs < context.timeLeftMs();
  return offer && applies ? { ...offer, options: { ...offer.options, timeLimitMs } } : offer;
}

/** Goes on where exploring stopped, and takes up the events that appear later. */
function exploring({ context }: Knowledge): Source {
  const { model, isExcluded } = context;
  // The other sources try what a complete model has not operated, without a test for each retry.
  const explorer = new Explorer(model, { isExcluded, onlyNew: model.complete });
  return {
    next() {
      const expedition = explorer.next();
      // Its first test only looks at the program, which a complete model makes needless.
      if (!expedition || (expedition.tasks.length === 0 && context.model.complete)) return undefined;
      const { steps, options, origin } = expedition;
      // The explorer takes a test that is cut short for one that ended early, and tries the rest again.
      const broken = brokenRule(
        steps.map(({ event }) => event),
        context.design.rules,
      );
      return {
        steps: steps.slice(0, broken?.index),
        options,
        origin,
        onResult: (result) => explorer.hear(expedition, result),
      };
    },
  };
}
