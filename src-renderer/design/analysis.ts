import type { Partition } from '../../src-main/design/design.ts';
import type { ParsedDesign } from '../../src-main/design/parse-design.ts';
import type { Explored } from '../model/explored.ts';

export interface AnalysisInput {
  text: string;
  explored: Explored | undefined;
}

/** A parsed design as plain data, with the text that its offsets refer to. */
export interface Analysis extends Omit<ParsedDesign, 'isExcluded' | 'nearMisses' | 'secretLiterals'> {
  text: string;
  /** What a run would make for itself. Empty once the design has partitions. */
  defaults: Partition[];
}
