import { demonstrationOf, failureIn, filmOf } from '../../bugs/failure.ts';
import { replayVerdict } from '../../bugs/replay-verdict.ts';
import { lengthOf } from '../../bugs/steps.ts';
import { replayTest } from '../../engine/replay.ts';
import { ModelBuilder } from '../../model/model-builder.ts';
import { withWorker } from '../../workers/open-workers.ts';
import { loadBug, replayOf } from '../evidence.ts';
import { loadProject } from '../loaded-project.ts';
import type { JobWork } from './job-work.ts';

export const attemptJob: JobWork<'attempt'> = async ({ bugId, steps: edited }, { store, control }) => {
  const bug = loadBug(store, bugId);
  const model = new ModelBuilder(store.models.get(bug.projectId)?.model);
  const replayed = { ...replayOf(bug), steps: edited ? model.plan(edited) : bug.steps };
  const result = await withWorker(loadProject(store, bug.projectId).settings, (worker) =>
    worker.run({ ...replayTest(replayed), film: true, failureFrame: true }, control.signal),
  );
  const verdict = replayVerdict(replayed, result);

  if (verdict.kind === 'reproduced' && !verdict.finding.difference) {
    const failure = failureIn({ steps: replayed.steps, result }, verdict.finding, model);
    const length = lengthOf(failure.result.performed);
    const isShorter = length < bug.length;
    store.transaction(() => {
      const evidence = store.bugs.evidence(bugId);
      const givesFilm = !edited && length === bug.length && evidence?.startFrame === undefined;
      if (!evidence || !(isShorter || givesFilm)) return;
      store.bugs.putEvidence(bugId, { ...evidence, ...demonstrationOf(failure) });
      if (isShorter) store.bugs.change(bugId, { length, minimal: false, tries: 1, reproductions: 1 });
    });
  }
  return {
    verdict,
    outcomes: result.outcomes,
    film: filmOf(result.performed),
    startFrame: result.startFrame,
  };
};
