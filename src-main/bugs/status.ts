import type { Bug, BugStatus, Tries } from '../model/bug.ts';
import type { Finding } from '../model/finding.ts';

type Triaged = Pick<Bug, 'status' | 'ignored'>;

const PASSES_TO_BE_FIXED = 2;
const PASSES_WHEN_FLAKY = 5;

/** Whether a bug fails a run. */
export function isOpen({ status, ignored }: Triaged): boolean {
  return !ignored && (status === 'new' || status === 'known' || status === 'back');
}

/** Whether the tester has accepted it, in any of the ways. */
export function isIgnored({ status, ignored }: Triaged): boolean {
  return status !== 'fixed' && (ignored || status === 'ignored' || status === 'listed');
}

/** Whether it keeps a run from having a verdict. */
export function isUnsettled({ status, ignored }: Triaged): boolean {
  return !ignored && status === 'suspected';
}

export function isFlaky({ tries, reproductions }: Tries): boolean {
  return reproductions < tries;
}

/** An exception proves a fault. A silence does not, unless it is a deadlock. */
export function mayBeSlowWork({ kind, deadlocked }: Finding): boolean {
  return kind === 'hang' && !deadlocked;
}

/** The status that a run gives a bug when it first meets it. `before` is absent if no run has. */
export function statusOnMeeting(finding: Finding, before?: Bug): BugStatus {
  if (finding.suppression?.reason === 'ignored') return 'ignored';
  if (mayBeSlowWork(finding) && !before?.reproductions) return 'suspected';
  if (!before || before.status === 'suspected') return 'new';
  return before.status === 'fixed' ? 'back' : 'known';
}

/** How many times in a row a bug's steps must pass on this build. Nothing if no number would show it fixed. */
export function passesToBeFixed(bug: Bug, build: string): number | undefined {
  if (bug.build === build || bug.status === 'suspected') return undefined;
  if (bug.tries > 0 && !isFlaky(bug)) return PASSES_TO_BE_FIXED;
  // A flaky bug passes by itself, so the program must be known to have changed.
  return bug.build === '' ? undefined : PASSES_WHEN_FLAKY;
}
