import type { Finding, OracleSettings, Suppression } from '../../model/finding.ts';
import type { Grants } from '../../model/program.ts';
import type { Evidence } from '../oracle.ts';
import type { SuppliedInput } from '../supplied-input.ts';

export interface Circumstances {
  evidence: Evidence;
  settings: OracleSettings;
  grants: Grants;
  supplied: SuppliedInput;
  /** The explanations of what this test has set apart so far. */
  earlier: ReadonlySet<string>;
}

/** Knows one reason why a finding may not count against the program, and gives it only on evidence. */
export type SuppressionRule = (finding: Finding, circumstances: Circumstances) => Suppression | undefined;
