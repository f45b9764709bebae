import { loadProject } from '../library/loaded-project.ts';
import { Run } from './run.ts';
import { RunningPhase } from './running-phase.ts';
import { Session, withSession } from './session.ts';
import type { JobWork } from './start-job.ts';
import { Survey } from './survey.ts';

/** Explores afresh, or goes on with a model that an earlier budget cut short. */
export const exploreJob: JobWork<'explore'> = (store, input, control) => {
  const { budgetMs, workers, exploreAgain } = input;
  const subject = loadProject(store, input.projectId, input);
  return withSession(new Session(store, subject, input, control), (session) => {
    const run = Run.begin(session, { strategy: 'explore', budgetMs, workers, seed: 0 });
    const survey = new Survey(session);
    const phase = new RunningPhase(run);
    session.onResult((origin, steps, result) => {
      if (session.phase === 'exploring') phase.count(origin, steps, result);
    });
    return run.carryOut(
      async () => {
        await survey.start((stored) => !stored.complete && !exploreAgain);
        await phase.time(() => survey.explore(1));
        await run.investigate();
      },
      () => survey.finish(),
    );
  });
};
