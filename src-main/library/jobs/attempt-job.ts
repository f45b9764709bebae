import { isDeepStrictEqual } from 'node:util';
import { demonstrationOf, failureIn, filmOf } from '../../bugs/failure.ts';
import { replayVerdict } from '../../bugs/replay-verdict.ts';
import { lengthOf } from '../../bugs/steps.ts';
import { replayTest } from '../../engine/replay.ts';
import { bareStep, ModelBuilder } from '../../model/model-builder.ts';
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

  if (verdict.kind === 'reproduced') {
    const failure = failureIn({ steps: replayed.steps, result }, verdict.finding, model);
    const length = lengthOf(failure.result.performed);
    // What the reference build showed is known only for the bug's own steps.
    const isShorter = length < bug.length && !bug.finding.difference;
    const isSame = isDeepStrictEqual(failure.steps.map(bareStep), bug.steps.map(bareStep));
    store.transaction(() => {
      const evidence = store.bugs.evidence(bugId);
      if (!evidence || !(isShorter || (isSame && evidence.startFrame === undefined))) return;
      const finding = isShorter ? failure.finding : evidence.finding;
      store.bugs.putEvidence(bugId, { ...evidence, ...demonstrationOf(failure), finding });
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
