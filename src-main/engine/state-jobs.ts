import { baselineTests } from './baseline/baseline-tests.ts';
import { loadBaseline } from '../files/baseline-folder.ts';
import { compareWithBaseline, recordBaseline, type StateContext } from './baseline/state-oracle.ts';
import { UserError } from '../model/user-error.ts';
import { isOpen } from '../report/run-report.ts';
import { differenceOf } from '../library/evidence.ts';
import { loadProject } from '../library/loaded-project.ts';
import { prepareFolder } from '../library/write-reports.ts';
import { Run } from './run.ts';
import { RunningPhase } from './running-phase.ts';
import { Session, withSession } from './session.ts';
import type { JobWork } from './start-job.ts';
import { Survey } from './survey.ts';

const EXPLORING_SHARE = 1 / 3;

function contextOf({ executor, budget, inBudget }: Session, folder: string): StateContext {
  return { executor, folder, deadline: budget.deadline, signal: inBudget };
}

export const baselineJob: JobWork<'baseline'> = (store, input, control) => {
  const subject = loadProject(store, input.projectId, input);
  prepareFolder(input.folder);
  return withSession(new Session(store, subject, input, control), async (session) => {
    const survey = new Survey(session);
    await survey.start(() => !input.exploreAgain);
    const { isExcluded } = await survey.explore(EXPLORING_SHARE);
    session.enter('testing');
    const { tests, masked } = await recordBaseline(baselineTests(session.model, isExcluded, input.seed), {
      ...contextOf(session, input.folder),
      onResult: (_steps, { inputs }) => {
        session.totals.tests++;
        session.totals.events += inputs;
      },
    });
    if (tests === 0)
      throw new UserError(
        'There was no time to run a test twice, so the baseline is empty.',
        'Give a larger budget.',
      );
    return { tests, masked: masked.map(({ widget, property }) => `${widget}: ${property}`) };
  });
};

export const compareJob: JobWork<'compare'> = (store, input, control) => {
  const { projectId, folder, budgetMs, workers } = input;
  const subject = loadProject(store, projectId, input);
  // Refuses a missing or damaged baseline before the program starts.
  loadBaseline(folder);
  const differences = store.bugs.of(projectId).filter((bug) => differenceOf(store, bug));
  const accepted = differences
    .filter(({ ignored }) => ignored)
    .flatMap((bug) => differenceOf(store, bug) ?? []);

  return withSession(new Session(store, subject, input, control), (session) => {
    const run = Run.begin(session, { strategy: 'compare', budgetMs, workers, seed: 0 });
    const phase = new RunningPhase(run);
    return run.carryOut(async () => {
      await new Survey(session).start(() => true);
      session.enter('testing');
      const { tests, total, failures } = await phase.time(() =>
        compareWithBaseline(accepted, {
          ...contextOf(session, folder),
          onResult: (steps, result) => {
            session.hear('baseline', steps, result);
            phase.count('baseline', steps, result);
          },
        }),
      );
      for (const failure of failures) {
        const bug = run.bugs.record(failure);
        if (bug)
          run.bugs.conclude(bug.id, {
            ...failure,
            minimal: false,
            tries: 1,
            reproductions: 1,
            leftOver: false,
          });
      }
      if (tests < total || session.inBudget.aborted) {
        session.notify(`The comparison was cut short, after ${tests} of the baseline’s ${total} tests.`);
      } else {
        for (const { id } of differences.filter(isOpen)) run.bugs.markFixed(id);
      }
      session.signal.throwIfAborted();
      await run.investigate();
    });
  });
};
