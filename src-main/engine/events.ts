import type { KnownBug } from '../model/bug.ts';
import type { FileCoverage, HandlerCoverage, CoverageTotals } from '../model/coverage.ts';
import type { ProgramInfo } from '../model/executor.ts';
import type { Checkpoint, ExploredProgram, Gap, JournalEntry, Phase, RunInsights } from '../model/run.ts';
import type { HeatMap } from '../model/strategy.ts';
import type { PlannedStep, TestResult } from '../model/test.ts';

export interface FinishedTest {
  /** The phase that asked for it. It may end in a later one. */
  phase: Phase;
  steps: PlannedStep[];
  result: TestResult;
  /** The id of the bug whose own steps these are. */
  retried?: number;
  /** The entry of the known-bugs file whose steps these are. */
  entry?: KnownBug;
}

/** All that the engine tells of a run, but for its bugs. Whoever hears an event stores it before returning. */
export type EngineEvent =
  | { type: 'phase'; phase: Phase }
  | { type: 'started'; program: ProgramInfo }
  /** Every test, whatever it was for. */
  | { type: 'result'; test: FinishedTest; modelEvents: number }
  /** One of the tests that the run is for. `journaled` ones are kept whole until the next checkpoint. */
  | { type: 'counted'; origin: string; steps: PlannedStep[]; result: TestResult; journaled?: boolean }
  | { type: 'checkpoint'; checkpoint: Checkpoint; journal: JournalEntry[]; heatMaps: Map<string, HeatMap> }
  | { type: 'model'; explored: ExploredProgram }
  | { type: 'coverage'; changed: FileCoverage[]; totals: CoverageTotals }
  | { type: 'handlers'; handlers: HandlerCoverage[] }
  | { type: 'insights'; insights: Partial<Omit<RunInsights, 'gaps' | 'notices'>> }
  | { type: 'gap'; gap: Gap }
  | { type: 'notice'; text: string };
