import type { BugRecord } from '../../../db/records.ts';
import type { ReplayVerdict } from '../../bugs/replay-verdict.ts';
import type { BugEvidence, FilmStep } from '../../model/bug.ts';
import type { SourcePlace } from '../../model/handler.ts';
import type { Picture, TestResult } from '../../model/test.ts';

export type { BugStatus, FilmStep } from '../../model/bug.ts';
export type BugSummary = BugRecord;

export interface StackLine {
  text: string;
  /** A frame of the program's own code, and not of a library. */
  own?: boolean;
  /** Set when the frame lies in the project's source folder. */
  place?: SourcePlace;
}

export interface BugDetail extends BugRecord, BugEvidence {
  stack: StackLine[];
}

/** The project's known-bugs file, which need not exist yet, and its reason for one bug. */
export interface KnownBugListing {
  file: string;
  reason?: string | undefined;
}

export interface Triage {
  note?: string;
  ignored?: boolean;
}

/** What came of trying a bug's steps, as they are or as the tester edited them. */
export interface Attempt {
  verdict: ReplayVerdict;
  outcomes: TestResult['outcomes'];
  film: FilmStep[];
  startFrame?: Picture;
}
