import type { FileCoverage } from '../../model/coverage.ts';

export type CoveredCode = Pick<FileCoverage, 'lines' | 'methods'>;

export interface SourceFile {
  /** Relative to the source folder, with `/`. */
  file: string;
  text: string;
  /** Line numbers from before this moment may no longer fit the text. */
  changedAt: number;
}
