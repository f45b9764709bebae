import type { Step } from './event.ts';
import type { Finding } from './finding.ts';
import type { PerformedStep, Picture, PlannedStep, TestFinding } from './test.ts';
import type { WorkerSettings } from './worker-settings.ts';

/**
 * What the latest run to judge a bug made of it. `back` was fixed and has been met again. `suspected` is a
 * hang that has yet to be told from slow work. `ignored` is matched by a pattern in the design, and `listed` by
 * an entry of the known-bugs file.
 */
export type BugStatus = 'new' | 'known' | 'back' | 'fixed' | 'suspected' | 'ignored' | 'listed';

/** What tells one bug from another. */
export interface Identity {
  /** Is kept from build to build. */
  signature: string;
  /** Tells apart the bugs of one signature, within one build. */
  site: string;
  message: string;
  /** The build that last showed it. Empty if that is not known. */
  build: string;
  /** What a native failure that has just been met would go by without its stack. It is not stored. */
  stackless?: Pick<Identity, 'signature' | 'site'>;
}

/** Replays in a new process, and how many of them failed in the same way. */
export interface Tries {
  tries: number;
  reproductions: number;
}

export interface Bug extends Identity, Tries {
  id: number;
  kind: Finding['kind'];
  status: BugStatus;
  note: string;
  /** By the tester's own triage. */
  ignored: boolean;
  /** The shortest known sequence's length, without the steps that only reach a widget. */
  length: number;
  /** No step can be removed. */
  minimal: boolean;
}

/** An entry of a team's known-bugs file. */
export interface KnownBug extends Pick<Identity, 'signature' | 'message'> {
  /** Only where it is kept from build to build. */
  site?: string | undefined;
  reason: string;
  steps: PlannedStep[];
  delayMs?: number | undefined;
}

export type FilmStep = Pick<
  PerformedStep,
  'event' | 'value' | 'label' | 'gesture' | 'reaching' | 'planned' | 'inserted' | 'target' | 'frame'
>;

/** What one failing test shows of a bug. */
export interface Demonstration {
  finding: Finding & Pick<TestFinding, 'trial'>;
  steps: PlannedStep[];
  /** What was done for `steps`, each with the frame after it once the bug has been confirmed. */
  film: FilmStep[];
  startFrame?: Picture;
  failureFrame?: Picture;
  log: string;
}

/** All that shows a bug and replays it. It is large, so lists leave it out. */
export interface BugEvidence extends Demonstration, Omit<WorkerSettings, 'coverage'> {
  /** The test that first failed. */
  original: Step[];
}
