import type { AbstractEvent } from '../model/partition.ts';
import type { Rule } from '../model/rule.ts';
import type { LayerCoverage } from './layer-coverage.ts';
import { FREE, type Row } from './basics/row.ts';
import type { RowSolver } from './row-solver.ts';

/** Events by name, at positions counted from 0. */
type Tuple = { position: number; event: string }[];

export interface InfeasibleTuples {
  /** The rules that forbid them; where there are several, it takes all of them. */
  rules: Rule[];
  count: number;
  example: Tuple;
}

function nameTuple(template: Row, events: AbstractEvent[]): Tuple {
  return template.flatMap((symbol, position) =>
    symbol === FREE ? [] : [{ position, event: events[symbol]?.name ?? '' }],
  );
}

/** Puts each infeasible tuple in one group, by the rules that forbid it. The largest group comes first. */
export function explainInfeasible(
  layers: LayerCoverage[],
  solver: RowSolver,
  events: AbstractEvent[],
  rules: Rule[],
): InfeasibleTuples[] {
  const groups = new Map<string, InfeasibleTuples>();
  const groupFor = (template: Row): InfeasibleTuples => {
    const conflict = solver.conflict(template);
    const blamed = rules.filter((rule) => conflict.includes(rule));
    const key = JSON.stringify(blamed);
    const group = groups.get(key) ?? { rules: blamed, count: 0, example: nameTuple(template, events) };
    groups.set(key, group);
    return group;
  };

  for (const coverage of layers) {
    const { layer } = coverage;
    for (let set = 0; set < layer.space.sets; set++) {
      const groupOfTwins = new Map<string, InfeasibleTuples>();
      for (let tuple = set * layer.space.perSet; tuple < (set + 1) * layer.space.perSet; tuple++) {
        if (!coverage.isInfeasible(tuple)) continue;
        const template = layer.toPartition(layer.space.templateOf(tuple));
        const key = template.map((symbol) => (symbol === FREE ? FREE : solver.twins[symbol])).join();
        const group = groupOfTwins.get(key) ?? groupFor(template);
        groupOfTwins.set(key, group);
        group.count++;
      }
    }
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}
