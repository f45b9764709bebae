import type { Store } from '../../../db/store.ts';
import type { BugStore } from '../../engine/bug-store.ts';

/** A project's bugs, as one of its runs sees them. `onChange` hears the id of each that is judged or changed. */
export function bugStoreOf(
  store: Store,
  projectId: number,
  runId: number,
  onChange: (id: number) => void,
): BugStore {
  const { bugs } = store;
  return {
    all: () => bugs.of(projectId),
    judged: () => bugs.judgedBy(runId),
    evidence: (id) => bugs.evidence(id),
    transaction: (work) => store.transaction(work),
    add(bug, evidence) {
      const added = bugs.add({ ...bug, projectId, firstSeenAt: Date.now(), lastSeenAt: Date.now() });
      bugs.putEvidence(added.id, evidence);
      return added;
    },
    change(id, changes, evidence) {
      store.transaction(() => {
        const before = bugs.evidence(id);
        if (before) bugs.putEvidence(id, { ...before, ...evidence });
        bugs.change(id, { ...changes, lastSeenAt: Date.now() });
      });
      onChange(id);
    },
    judge(id, status) {
      bugs.judge(id, runId, status);
      onChange(id);
    },
    delete(id) {
      bugs.delete(id);
      onChange(id);
    },
  };
}
