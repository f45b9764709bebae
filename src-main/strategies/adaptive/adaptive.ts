import { Explorer } from '../../explore/explorer.ts';
import { brokenRule } from '../../plan/legality.ts';
import type { Arrays } from '../arrays/arrays.ts';
import { partitionsFor, sized } from '../arrays/sized.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { inOrder, type GeneratedTest, type Source } from '../sources/source.ts';
import { Sweep } from '../sources/sweep.ts';
import type { Corpus } from './corpus.ts';
import { RisingArrays } from './rising-arrays.ts';
import { Search } from './search.ts';
import { TimeShares } from './time-shares.ts';

/** Combinations wait until most events have had a few turns alone. */
const MAX_FRESHNESS_FOR_ARRAYS = 0.3;

/**
 * The design's partitions come first, with every event once. After that each test opens with what exploring has
 * left, with a row of a covering array, or with nothing, and the search fills it up.
 */
export function adaptive(knowledge: Knowledge, arrays: Arrays, corpus: Corpus): Source {
  const { tuning, context } = knowledge;
  const isDesigned = context.design.partitions.length > 0;
  if (isDesigned) for (const partition of sized(partitionsFor(knowledge), knowledge)) arrays.add(partition);

  const search = new Search(knowledge, corpus);
  const explorer = exploring(knowledge);
  const rows = new RisingArrays(knowledge, arrays);
  const designed = inTurns([arrays, 2], [inOrder(explorer, new Sweep(knowledge, () => true)), 1]);
  const openings = inTurns(
    [explorer, tuning.exploring],
    [
      { next: () => (search.freshness < MAX_FRESHNESS_FOR_ARRAYS ? rows.next() : undefined) },
      isDesigned ? 0 : tuning.arrays,
    ],
    [{ next: () => ({ steps: [], origin: 'search' }) }, 1],
  );
  return {
    next() {
      const asDesigned = isDesigned ? designed.next() : undefined;
      if (asDesigned) return asDesigned;
      const opening = (knowledge.index.events.length === 0 ? explorer : openings).next();
      const test = opening && search.continued(opening);
      return test && (test.steps.length > 0 || test.origin === 'explore') ? test : undefined;
    },
  };
}

/** Gives each source its share of the tests. */
function inTurns(...shares: [Source, number][]): Source {
  const turns = new TimeShares<Source>();
  return {
    next() {
      let test: GeneratedTest | undefined;
      turns.turn(shares, (source) => {
        test = source.next();
        return test && 1;
      });
      return test;
    },
  };
}

/** Goes on where exploring stopped, and takes up the events that appear later. */
function exploring({ context }: Knowledge): Source {
  const { model, isExcluded, design } = context;
  // The search tries what a complete model has not operated, without a test for each retry.
  const { explorer = new Explorer(model, { isExcluded, onlyNew: model.complete }) } = context;
  return {
    next() {
      const test = explorer.next();
      if (!test) return undefined;
      const { steps, options, origin } = test;
      // The explorer takes a test that is cut short for one that ended early, and tries the rest again.
      const broken = brokenRule(
        steps.map(({ event }) => event),
        design.rules,
      );
      return {
        steps: steps.slice(0, broken?.index),
        options,
        origin,
        onResult: (result) => explorer.hear(test, result),
      };
    },
  };
}
