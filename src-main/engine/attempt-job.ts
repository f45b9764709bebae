import { lengthOf } from '../bugs/failure.ts';
import { replay } from './replay.ts';
import { stepsOf } from './shrink/shrink.ts';
import { ModelBuilder } from '../model/model-builder.ts';
import { evidenceFrom, filmOf, loadBug, replayOf } from '../library/evidence.ts';
import { loadProject } from '../library/loaded-project.ts';
import { withWorker } from '../workers/open-workers.ts';
import type { JobWork } from './start-job.ts';

export const attemptJob: JobWork<'attempt'> = async (store, { bugId, steps }, { signal }) => {
  const bug = loadBug(store, bugId);
  const model = new ModelBuilder(store.models.get(bug.projectId)?.model);
  const script = { ...replayOf(bug), steps: steps ? model.plan(steps) : bug.steps };
  const { reproduced, finding, result } = await withWorker(
    loadProject(store, bug.projectId).settings,
    (worker) => replay(script, worker, { signal, film: true, failureFrame: true }),
  );

  const length = lengthOf(result);
  if (reproduced && finding && length < bug.length && !finding.difference) {
    store.transaction(() => {
      const evidence = store.bugs.evidence(bugId);
      if (!evidence) return;
      store.bugs.putEvidence(bugId, {
        ...evidence,
        ...evidenceFrom({ finding, steps: stepsOf(result, model), result }),
      });
      store.bugs.change(bugId, { length, minimal: false, tries: 1, reproductions: 1 });
    });
  }
  const { findings, outcomes, startFrame } = result;
  return {
    reproduced,
    findings: finding && findings.length === 0 ? [finding] : findings,
    outcomes,
    film: filmOf(result),
    startFrame,
  };
};
