import type { BugEvidence, BugRecord, FilmStep } from '../../../db/records.ts';
import type { SourcePlace } from '../../model/handler.ts';
import type { Finding } from '../../model/finding.ts';
import type { Picture, TestResult } from '../../model/test.ts';

export type { BugStatus, FilmStep } from '../../../db/records.ts';
export type BugSummary = BugRecord;

export interface StackLine {
  text: string;
  /** Set when the frame lies in the project's source folder. */
  place?: SourcePlace;
}

export interface BugDetail extends BugRecord, BugEvidence {
  stack: StackLine[];
}

export interface Triage {
  note?: string;
  ignored?: boolean;
}

/** What came of trying a bug's steps, as they are or as the tester edited them. */
export interface Attempt {
  /** It failed in the same way as the bug. */
  reproduced: boolean;
  findings: Finding[];
  outcomes: TestResult['outcomes'];
  film: FilmStep[];
  startFrame?: Picture;
}
