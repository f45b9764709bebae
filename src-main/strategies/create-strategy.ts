import { UserError } from '../model/user-error.ts';
import type { Proposal } from '../model/strategy.ts';
import { Corpus } from './adaptive/corpus.ts';
import { Arrays } from './arrays/arrays.ts';
import { Knowledge } from './knowledge/knowledge.ts';
import { openingTests } from './opening-tests.ts';
import { STRATEGY_SOURCES } from './strategy-sources.ts';
import { inOrder, type GeneratedTest } from './sources/source.ts';
import { MEMORY_VERSION, type Memory } from './knowledge/memory.ts';
import { STRATEGY_NAMES, type StrategyName } from './strategy-names.ts';
import type { StrategyContext, TestingStrategy } from './testing-strategy.ts';
export function checkStrategyName(name: string): StrategyName {
  const known = STRATEGY_NAMES.find((candidate) => candidate === name);
  if (known) return known;
  throw new UserError(`There is no strategy called "${name}".`, `Use one of: ${STRATEGY_NAMES.join(', ')}.`);
}

/** Throws a `UserError` for an unknown name, or a partition that is too large to plan. */
export function createStrategy(name: string, context: StrategyContext): TestingStrategy {
  const sourceOf = STRATEGY_SOURCES[checkStrategyName(name)];
  const knowledge = new Knowledge(context);
  const arrays = new Arrays(knowledge);
  const corpus = new Corpus(knowledge);
  const listed = new Set(knowledge.progress?.listed);
  const source = inOrder(...openingTests(knowledge), sourceOf({ knowledge, arrays, corpus, listed }));
  const running = new WeakMap<Proposal, GeneratedTest>();
  let finished = knowledge.progress?.finished ?? 0;

  return {
    next() {
      const test = source.next();
      if (!test) return undefined;
      const { steps, options, origin } = test;
      const proposal = { steps, origin, ...(options && { options }) };
      running.set(proposal, test);
      return proposal;
    },
    hear(proposal, result) {
      finished++;
      const withNewCode = knowledge.hear(proposal.steps, result);
      running.get(proposal)?.onResult?.(result, withNewCode);
    },
    status() {
      const left = source.testsLeft;
      return {
        partitions: arrays.status(),
        learned: knowledge.learned(),
        ...(left !== undefined && { tests: { planned: finished + left, left } }),
      };
    },
    heatMap: (partition) => arrays.heatMap(partition),
    save(): Memory {
      const { lessons, progress } = knowledge.save();
      return {
        version: MEMORY_VERSION,
        lessons: { ...lessons, corpus: corpus.save() },
        progress: { ...progress, finished, partitions: arrays.save(), listed: [...listed] },
      };
    },
  };
}
