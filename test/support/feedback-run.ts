import { tmpdir } from 'node:os';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { prepareExperiment } from '../../src-main/research/experiment-set-up.ts';
import { runTrial } from '../../src-main/research/trial.ts';
import { doodleWith } from './planted-faults.ts';
import { feasiblePairs, performedPairs } from './positioned-pairs.ts';
import type { Control } from './simulated-gui.ts';

/** A partition of a real program, with a model of when its events are enabled that was read off the source. */
export interface OrderedPartition<State> {
  command: string[];
  /** Anything else for the design. It has no constraints. */
  design?: string;
  start: State;
  controls: Control<State>[];
}

export const DOODLE_ANIMATION: OrderedPartition<{ recording: boolean; hasFrames: boolean }> = {
  command: doodleWith([]),
  start: { recording: false, hasFrames: false },
  controls: [
    {
      id: 'Animation/Record',
      enabled: ({ recording }) => !recording,
      act: (state) => Object.assign(state, { recording: true, hasFrames: false }),
    },
    {
      id: 'Animation/Add frame',
      enabled: ({ recording }) => recording,
      act: (state) => (state.hasFrames = true),
    },
    { id: 'Animation/Stop', enabled: (s) => s.recording && s.hasFrames, act: (s) => (s.recording = false) },
    { id: 'Animation/Play', enabled: (s) => !s.recording && s.hasFrames },
  ],
};

/** Runs the feedback loop on a partition until it stops, and counts pairs without the planner's help. */
export async function runFeedbackLoop<State>(partition: OrderedPartition<State>, seed: number) {
  const { command, design = '', start, controls } = partition;
  const events = JSON.stringify(controls.map(({ id }) => id));
  const setUp = await prepareExperiment({
    settings: {
      program: programFrom(command, tmpdir()),
      setUp: [],
      oracles: DEFAULT_ORACLES,
      coverage: false,
    },
    designText: `${design}\npartitions: { p: { events: ${events}, strength: 2, length: 10 } }`,
    exploreMs: 120_000,
  });
  const { tests, status } = await runTrial(setUp, { strategy: 'arrays', seed, budgetMs: 600_000 });
  return {
    tests,
    status,
    feasible: feasiblePairs(start, controls),
    performed: performedPairs(tests.map(({ result }) => result)),
  };
}
