import type { CoverageAnalyzer } from '../model/coverage.ts';

/**
 * What a toolkit knows of a program's code without running it. It is kept apart from `Toolkit`, which
 * only workers load.
 */
export interface ProgramCode {
  /** `sourceFiles` are the names that coverage gives the program's source files, when there is source. */
  openAnalyzer?(codeLocations: string[], sourceFiles?: string[]): CoverageAnalyzer;
}
