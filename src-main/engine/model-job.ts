import { loadProject } from '../library/loaded-project.ts';
import { Session, withSession } from './session.ts';
import type { JobWork } from './start-job.ts';
import { Survey } from './survey.ts';

/** The rest is for what the model is wanted for. */
const EXPLORING_SHARE = 0.5;

export const modelJob: JobWork<'model'> = (store, input, control) => {
  const subject = loadProject(store, input.projectId, input);
  return withSession(new Session(store, subject, input, control), async (session) => {
    const survey = new Survey(session);
    session.onResult((_origin, _steps, { findings: [finding] }) => {
      if (finding)
        session.notify(
          `The program failed while it was explored. "rummage test" would report: ${finding.message}`,
        );
    });
    await survey.start(() => !input.exploreAgain);
    await survey.explore(EXPLORING_SHARE);
    return { events: session.model.events.length };
  });
};
