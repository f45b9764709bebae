import { plainText } from '../../report/plain-text.ts';
import { counted } from '../../report/wording.ts';
import type { PartitionPlan } from '../../library/views/design.ts';
import { knownDesign } from '../known-design.ts';
import type { ProgramOptions } from '../options.ts';
import type { Action } from '../outcome.ts';
import { planDesign } from '../plan-design.ts';

const ROWS_SHOWN = 3;

function describe({ name, strength, rows, tuples, infeasible }: PartitionPlan): string {
  const covered = `${tuples.covered.toLocaleString('en')} of ${counted(tuples.feasible, 'feasible tuple')}`;
  const lines = [
    `${name}: ${counted(rows.length, 'test')} at strength ${strength}, covering ${covered}`,
    ...rows.slice(0, ROWS_SHOWN).map((row) => `  ${row.join(', ')}`),
    ...(rows.length > ROWS_SHOWN ? ['  …'] : []),
    ...infeasible.map((reason) => `  ${reason}`),
  ];
  return lines.map((line) => plainText(line)).join('\n');
}

export const action: Action<ProgramOptions> = async (invocation) => {
  const { partitions } = planDesign(await knownDesign(invocation), invocation.options);
  const tests = partitions.reduce((sum, { rows }) => sum + rows.length, 0);
  const total = `${counted(tests, 'test')} in all. For every row, add --json or use "rummage export csv".`;
  return { json: { partitions }, text: [...partitions.map(describe), total].join('\n\n') };
};
