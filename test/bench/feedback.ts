// How many of the feasible pairs the feedback loop covers when the design has no constraint.
// Options: --quick and --seeds=N.
import { benchSeeds, printTable } from '../support/benchmark.ts';
import { DOODLE_ANIMATION, runFeedbackLoop, type OrderedPartition } from '../support/feedback-run.ts';
import { jdkDemo } from '../support/swing-programs.ts';

/** Each key is an edit of its own, so one text outlasts all the Undos of a test. Nothing is ever selected. */
const NOTEPAD_EDIT: OrderedPartition<{ edits: number; undone: number }> = {
  command: jdkDemo('Notepad').command,
  start: { edits: 0, undone: 0 },
  controls: [
    { id: 'Editor/type', act: (state) => Object.assign(state, { edits: 10, undone: 0 }) },
    ...['Cut', 'Copy', 'Paste'].map((name) => ({ id: `Edit/${name}` })),
    { id: 'Edit/Undo', enabled: ({ edits }) => edits > 0, act: (state) => [state.edits--, state.undone++] },
    { id: 'Edit/Redo', enabled: ({ undone }) => undone > 0, act: (state) => [state.edits++, state.undone--] },
  ],
};

const rows = [];
for (const [name, partition] of [
  ['Notepad, Edit', NOTEPAD_EDIT],
  ['Doodle, Animation', DOODLE_ANIMATION],
] as const) {
  for (const seed of benchSeeds()) {
    const { tests, status, feasible, performed } = await runFeedbackLoop<object>(partition, seed);
    const covered = performed.intersection(feasible).size;
    const own = status.partitions[0]?.tuples;
    rows.push([
      name,
      seed,
      tests.length,
      `${covered} of ${feasible.size} (${((100 * covered) / feasible.size).toFixed(1)}%)`,
      `${own?.covered} of ${own?.feasible}`,
      status.learned.filter(({ confirmed, rule }) => confirmed && rule.kind !== 'only').length,
    ]);
  }
}
console.log('Strength 2, length 10. Feasible pairs come from a search of a model of the program’s source.\n');
printTable([
  ['Partition', 'Seed', 'Tests', 'Feasible pairs covered', 'The loop’s own count', 'Rules confirmed'],
  ...rows,
]);
