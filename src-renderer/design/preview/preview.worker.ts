import type { Rule } from '../../../src-main/model/rule.ts';
import { estimateRows, sizePartitions } from '../../../src-main/plan/choose-strength.ts';
import { planPartition } from '../../../src-main/plan/plan-partition.ts';
import type { Row } from '../../../src-main/plan/basics/row.ts';
import { rulesAbout } from '../../../src-main/plan/rule-automaton.ts';
import {
  isWithinLimits,
  type Shape,
  type SizedPartition,
  tupleCount,
} from '../../../src-main/plan/basics/shape.ts';
import { TupleCoverage } from '../../../src-main/plan/tuple-coverage.ts';
import { answerPage } from '../../lib/answer-page.ts';
import type { PartitionPreview, PreviewInput } from './preview.ts';

type Plan = Pick<PartitionPreview, 'planned' | 'tests' | 'tuples'> & { samples: Row[] };

const SAMPLES = 5;
/** Past this, a whole plan would keep a core busy for seconds after each edit. */
const MAX_PLANNED_TUPLES = 1_000_000;

/** Those of the last input, since an edit leaves most partitions as they were. */
let plans = new Map<string, Plan>();

function shapeOf({ strength, length, events }: SizedPartition): Shape {
  return { strength, length, symbols: events.length };
}

/** Without rules or a focus, partitions of one shape have the same rows, and a large program has few shapes. */
function keyOf(partition: SizedPartition, rules: Rule[], seed: number): string {
  const relevant = rulesAbout(partition.events, rules);
  const isPlain = relevant.length === 0 && partition.focus.length === 0;
  return JSON.stringify([isPlain ? shapeOf(partition) : partition, relevant, seed]);
}

function estimate(partition: SizedPartition): Plan {
  return { planned: false, tests: estimateRows(shapeOf(partition)), samples: [] };
}

function plan(partition: SizedPartition, rules: Rule[], seed: number): Plan {
  const planned = tupleCount(shapeOf(partition)) <= MAX_PLANNED_TUPLES;
  const covered = new TupleCoverage(partition, rules);
  const rows = planPartition(partition, rules, {
    seed,
    covered,
    effort: 'quick',
    limit: planned ? undefined : SAMPLES,
  });
  return {
    planned,
    tests: planned ? rows.length : estimate(partition).tests,
    samples: rows.slice(0, SAMPLES),
    tuples: covered.counts,
  };
}

answerPage(function* ({
  partitions,
  costs,
  rules,
  budgetMs,
  workers,
  seed,
}: PreviewInput): Generator<PartitionPreview[]> {
  const jobs = sizePartitions(partitions, budgetMs * workers, costs).map(({ testMs, ...partition }) => ({
    partition,
    ms: testMs / workers,
    key: keyOf(partition, rules, seed),
  }));
  plans = new Map([...plans].filter(([key]) => jobs.some((job) => job.key === key)));
  const previews = () =>
    jobs.map(({ partition, ms, key }) => {
      const known = plans.get(key) ?? estimate(partition);
      const samples = known.samples.map((row) => row.map((symbol) => partition.events[symbol]?.name ?? ''));
      return { ...known, samples, name: partition.name, strength: partition.strength, ms: known.tests * ms };
    });

  yield previews();
  for (const { partition, key } of jobs) {
    if (plans.has(key) || !isWithinLimits(shapeOf(partition))) continue;
    plans.set(key, plan(partition, rules, seed));
    yield previews();
  }
});
