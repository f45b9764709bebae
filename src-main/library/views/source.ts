export type { LineCoverage } from '../../model/coverage.ts';

export interface SourceFile {
  /** Relative to the source folder, with `/`. */
  file: string;
  text: string;
}
