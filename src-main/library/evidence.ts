import type { BugEvidence, BugRecord, FilmStep } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import type { Failure } from '../bugs/failure.ts';
import { expectationOf, type Replay } from '../files/replay-file.ts';
import type { Difference } from '../model/finding.ts';
import type { TestResult } from '../model/test.ts';
import { found } from './found.ts';

export function filmOf({ performed }: TestResult): FilmStep[] {
  return performed.map(({ event, value, label, gesture, reaching, planned, inserted, target, frame }) => ({
    event,
    value,
    label,
    gesture,
    reaching,
    planned,
    inserted,
    target,
    frame,
  }));
}

/** The part of a bug's evidence that one failing test gives. */
export function evidenceFrom({ finding, steps, result }: Failure) {
  const { startFrame, failureFrame, log } = result;
  return {
    finding,
    steps,
    film: filmOf(result),
    startFrame,
    failureFrame,
    log,
  } satisfies Partial<BugEvidence>;
}

export function loadBug(store: Store, id: number): BugRecord & BugEvidence {
  return { ...found(store.bugs.get(id), 'bug', id), ...found(store.bugs.evidence(id), 'bug', id) };
}

/** Set for a bug that only a comparison with a baseline can show. */
export function differenceOf(store: Store, { id, kind }: BugRecord): Difference | undefined {
  return kind === 'state' ? store.bugs.evidence(id)?.finding.difference : undefined;
}

/** What a bug's replay file is written from. */
export function replayFileOf(store: Store, bug: BugRecord & BugEvidence): Replay {
  return { ...replayOf(bug), design: store.projects.get(bug.projectId)?.designFile };
}

export function replayOf({ program, setUp, oracles, steps, finding }: BugEvidence): Replay {
  return { program, setUp, oracles, steps, expected: expectationOf(finding) };
}
