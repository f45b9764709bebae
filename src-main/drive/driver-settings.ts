import type { OracleSettings } from '../model/finding.ts';
import type { Program } from '../model/program.ts';
import type { PlannedStep } from '../model/test.ts';

/** What stays the same for every test that a worker runs. */
export interface DriverSettings {
  program: Program;
  /** Performed after every start, before the test's own steps. */
  setUp: PlannedStep[];
  oracles: OracleSettings;
  /** Measure code coverage, where the toolkit can. */
  coverage: boolean;
}
