import type { Exclusion } from './exclusions.ts';
import type { OracleSettings } from './finding.ts';
import type { Program } from './program.ts';
import type { PlannedStep } from './test.ts';

/** What stays the same for every test that a worker runs. */
export interface WorkerSettings {
  program: Program;
  /** Performed after every start, before the test's own steps. */
  setUp: PlannedStep[];
  /** Events that the worker never performs. */
  exclude?: Exclusion[];
  oracles: OracleSettings;
  /** Measure code coverage, where the toolkit can. */
  coverage: boolean;
}
