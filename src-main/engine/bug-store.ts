import type { Bug, BugEvidence, BugStatus } from '../model/bug.ts';

/** Where a run keeps its project's bugs. Another run, or the tester, may change them meanwhile. */
export interface BugStore {
  all(): Bug[];
  /** The bugs that this run judged before it was cut short, each with the status that it gave them. */
  judged(): Bug[];
  evidence(id: number): BugEvidence | undefined;
  add(bug: Omit<Bug, 'id'>, evidence: BugEvidence): Bug;
  /** Changes only what is given. */
  change(id: number, changes: Partial<Bug>, evidence: Partial<BugEvidence>): void;
  /** Sets a bug's status, as this run's word on it. */
  judge(id: number, status: BugStatus): void;
  delete(id: number): void;
  transaction<Result>(work: () => Result): Result;
}
