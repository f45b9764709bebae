import { describeRule } from '../design/describe-rule.ts';
import type { Design } from '../design/design.ts';
import type { Model } from '../model/event.ts';
import type { RunSettings } from '../model/run.ts';
import { sizePartitions } from '../plan/choose-strength.ts';
import type { InfeasibleTuples } from '../plan/explain-infeasible.ts';
import { planPartition } from '../plan/plan-partition.ts';
import { TupleCoverage } from '../plan/tuple-coverage.ts';
import { counted } from '../report/wording.ts';
import { ASSUMED_PACE } from './default-settings.ts';
import type { Pace, PartitionPlan } from './views/design.ts';

function explain({ rules, count, example }: InfeasibleTuples): string {
  const tuple = example.map(({ event, position }) => `${event} as step ${position + 1}`).join(' with ');
  return `${counted(count, 'tuple')} cannot run, such as ${tuple}: ${rules.map(describeRule).join('; ')}.`;
}

/** The rows that a design asks for. The budget, workers, pace and model only choose `strength: auto`. */
export function planPartitions(
  { partitions, rules }: Design,
  { seed, budgetMs, workers, pace = ASSUMED_PACE }: Omit<RunSettings, 'strategy'> & { pace?: Pace },
  model?: Model,
): PartitionPlan[] {
  const costs = { inputMs: pace.msPerEvent, events: model?.events ?? [] };
  // All are checked against the planner's limits before any is planned.
  const coverages = sizePartitions(partitions, budgetMs * workers, costs).map(
    (partition) => new TupleCoverage(partition, rules),
  );
  return coverages.map((coverage) => {
    const { name, strength, events } = coverage.partition;
    const rows = planPartition(coverage.partition, rules, { seed, covered: coverage });
    for (const row of rows) coverage.record(row);
    return {
      name,
      strength,
      rows: rows.map((row) => row.map((symbol) => events[symbol]?.name ?? '')),
      tuples: coverage.counts,
      infeasible: coverage.explain().map(explain),
    };
  });
}
