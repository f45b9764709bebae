import type { ChecksFile } from './check.ts';
import type { Exclusion } from './exclusions.ts';
import type { OracleSettings } from './finding.ts';
import type { Program } from './program.ts';
import type { PlannedStep } from './test.ts';

export interface SetUpStep extends PlannedStep {
  /** The tester's variable that has its value. Where settings are stored, `value` is then a placeholder. */
  variable?: string;
  /** Its value is known to be no secret. */
  plain?: boolean;
}

/** What stays the same for every test that a worker runs. */
export interface WorkerSettings {
  program: Program;
  /** Performed after every start, before the test's own steps. */
  setUp: SetUpStep[];
  /** Events that the worker never performs. */
  exclude?: Exclusion[];
  oracles: OracleSettings;
  checks?: ChecksFile | undefined;
  /** Measure code coverage, where the toolkit can. */
  coverage: boolean;
}
