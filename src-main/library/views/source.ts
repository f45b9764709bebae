export type { LineCoverage } from '../../coverage/coverage.ts';

export interface SourceFile {
  /** Relative to the source folder, with `/`. */
  file: string;
  text: string;
}
