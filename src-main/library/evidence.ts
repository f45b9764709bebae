import type { BugRecord } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import { expectationOf, type Replay } from '../files/replay-file.ts';
import type { BugEvidence } from '../model/bug.ts';
import { withoutSecrets } from '../model/secrets.ts';
import { found } from './found.ts';

/** An older store's evidence holds secrets, which stop here. */
export function loadBug(store: Store, id: number): BugRecord & BugEvidence {
  return {
    ...found(store.bugs.get(id), 'bug', id),
    ...withoutSecrets(found(store.bugs.evidence(id), 'bug', id)),
  };
}

/** What a bug's replay file is written from. */
export function replayFileOf(store: Store, bug: BugRecord & BugEvidence): Replay {
  return { ...replayOf(bug), design: store.projects.get(bug.projectId)?.designFile };
}

export function replayOf({ program, setUp, exclude, oracles, steps, finding }: BugEvidence): Replay {
  return { program, setUp, exclude, oracles, steps, expected: expectationOf(finding) };
}
