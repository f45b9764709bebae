import type { AbstractEvent } from '../model/partition.ts';
import { isInteraction } from '../model/event.ts';
import { interactionGraph } from '../model/graphs.ts';
import { Random } from '../model/random.ts';
import { isLegal } from '../plan/legality.ts';
import { plainEvent } from '../plan/rule-automaton.ts';
import { adaptive } from './adaptive/adaptive.ts';
import type { Corpus } from './adaptive/corpus.ts';
import type { Arrays } from './arrays/arrays.ts';
import { partitionsFor, sized } from './arrays/sized.ts';
import type { Variant } from './context-automaton.ts';
import { contextCases } from './sources/context-cases.ts';
import type { Knowledge } from './knowledge/knowledge.ts';
import { interleaved, Listed } from './sources/listed.ts';
import { paths } from './paths.ts';
import { inOrder, type Source } from './sources/source.ts';
import type { StrategyName } from './strategy-names.ts';
import { Sweep } from './sources/sweep.ts';
import { Walk } from './walk.ts';

/** What a strategy works with. Whatever it leaves in these is reported and saved. */
interface Parts {
  knowledge: Knowledge;
  arrays: Arrays;
  corpus: Corpus;
  listed: Set<string>;
}

/** The context paper's test size. */
const WALK_SIZE = 3;
const MONKEY_SIZE = 50;

export const STRATEGY_SOURCES: Record<StrategyName, (parts: Parts) => Source> = {
  adaptive: ({ knowledge, arrays, corpus }) => adaptive(knowledge, arrays, corpus),
  arrays: coveringArrays,
  context: contextCombinations,
  pairs,
  paths: (parts) => pathsInPartitions(parts, 0),
  'longer-paths': (parts) => pathsInPartitions(parts, 1),
  walk: ({ knowledge }) => walk(knowledge, 'context'),
  'walk-shared': ({ knowledge }) => walk(knowledge, 'shared'),
  'walk-black-box': ({ knowledge }) => walk(knowledge, 'black-box'),
  monkey: ({ knowledge }) => new Walk(knowledge, 'black-box', MONKEY_SIZE),
};

function coveringArrays({ knowledge, arrays }: Parts): Source {
  const partitions = sized(partitionsFor(knowledge), knowledge);
  for (const partition of partitions) arrays.add(partition);
  if (knowledge.context.design.partitions.length > 0) return arrays;
  // The default partitions leave out duplicates and events that quit.
  const included = new Set(partitions.flatMap(({ events }) => events.map(({ name }) => name)));
  return inOrder(new Sweep(knowledge, ({ id }) => !included.has(id)), arrays);
}

function walk(knowledge: Knowledge, variant: Variant): Source {
  const walks = new Walk(knowledge, variant, knowledge.context.walkSize ?? WALK_SIZE);
  if (variant === 'black-box') return walks;
  return inOrder(new Sweep(knowledge, ({ id }) => knowledge.index.representatives.has(id)), walks);
}

/** Every event once, then the combinations, then walks for as long as there is time. */
function contextCombinations({ knowledge, listed }: Parts): Source {
  const { index, context } = knowledge;
  const tests = contextCases(index.contexts, new Random(context.seed))
    .filter(
      (ids) => isLegal(ids, context.design.rules) && !ids.slice(0, -1).some((id) => index.get(id)?.quits),
    )
    .map((ids) => ({ steps: knowledge.withValues(ids.map((event) => ({ event }))), origin: 'context' }));
  return inOrder(new Sweep(knowledge, () => true), new Listed(tests, listed), walk(knowledge, 'context'));
}

function pairs(parts: Parts): Source {
  const events = parts.knowledge.index.events.filter(isInteraction).map(({ id }) => plainEvent(id));
  return exhaustive(parts, [{ name: 'pairs', events, length: 2 }]);
}

/** The array paper's controls: all sequences as long as each partition's strength, or `extra` longer. */
function pathsInPartitions(parts: Parts, extra: number): Source {
  const partitions = sized(partitionsFor(parts.knowledge), parts.knowledge);
  return exhaustive(
    parts,
    partitions.map((partition) => ({ ...partition, length: partition.strength + extra })),
  );
}

function exhaustive(
  { knowledge, listed }: Parts,
  groups: { name: string; events: AbstractEvent[]; length: number }[],
): Source {
  const { context, random } = knowledge;
  const setting = { graph: interactionGraph(context.model.snapshot()), rules: context.design.rules, random };
  const tests = groups.map(({ name, events, length }) =>
    Iterator.from(paths(events, length, setting)).map((path) => ({
      steps: knowledge.withValues(path.flatMap(({ steps }) => steps)),
      origin: name,
    })),
  );
  const most = groups.reduce((sum, { events, length }) => sum + events.length ** length, 0);
  return new Listed(interleaved(tests), listed, most);
}
