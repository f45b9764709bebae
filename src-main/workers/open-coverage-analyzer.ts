import type { CoverageAnalyzer } from '../model/coverage.ts';
import type { ProgramInfo } from '../model/executor.ts';
import { CODE_BY_TOOLKIT } from '../targets/registry/code-by-toolkit.ts';

/** Nothing, if the program's toolkit gives no code coverage. */
export function openCoverageAnalyzer(
  info: ProgramInfo,
  sourceFiles?: string[],
): CoverageAnalyzer | undefined {
  return CODE_BY_TOOLKIT[info.toolkit].openAnalyzer?.(info.codeLocations, sourceFiles);
}
