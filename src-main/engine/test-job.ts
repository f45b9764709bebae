import type { RunRecord, RunSettings } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import { handlerCoverage } from '../coverage/handler-coverage.ts';
import { UserError } from '../model/user-error.ts';
import type { TestResult } from '../model/test.ts';
import { checkStrategyName, createStrategy } from '../strategies/create-strategy.ts';
import { found } from '../library/found.ts';
import { isRunOfTests, withTrueState } from '../library/run-state.ts';
import { loadProject } from '../library/loaded-project.ts';
import { CodeMeter } from './code-meter.ts';
import { Journal } from './journal.ts';
import { retryBugs } from './retry-bugs.ts';
import { Run } from './run.ts';
import { Session, withSession } from './session.ts';
import type { JobWork } from './start-job.ts';
import { Survey } from './survey.ts';
import { Testing } from './testing.ts';

/** The default strategy goes on exploring by itself, so little is lost by a small share. */
const EXPLORING_SHARE = 1 / 3;
/** Enough to start the program and shrink what a run found, when it was killed with its budget spent. */
const LEAST_RESUMED_MS = 15_000;
const RECENT_RUNS = 10;
const NOTHING_TO_TEST = 'The strategy found nothing to test. Check what the design excludes.';
const ONLY_QUITS =
  'Every event that was found only closes the program’s window. If it needs an argument or a file to show more, give that.';
const NO_TIME_TO_TEST = 'The budget ended before the first test after exploring did. Give a larger one.';

export const testJob: JobWork<'test'> = (store, { projectId, settings, ...overrides }, control) => {
  checkStrategyName(settings.strategy);
  const subject = loadProject(store, projectId, overrides);
  return withSession(new Session(store, subject, { ...settings, ...overrides }, control), (session) =>
    test(Run.begin(session, settings), settings, overrides.exploreAgain),
  );
};

export const resumeJob: JobWork<'resume'> = (store, { runId, ...overrides }, control) => {
  const record = resumable(store, runId);
  const source = overrides.source ?? store.runs.document(runId, 'context')?.source;
  const subject = loadProject(
    store,
    record.projectId,
    { ...overrides, source },
    store.projects.revision(record.revisionId),
  );
  const budgetMs =
    overrides.budgetMs ?? Math.max(LEAST_RESUMED_MS, record.settings.budgetMs - record.spentMs);
  const workers = overrides.workers ?? record.settings.workers;
  const settings = { ...record.settings, workers, budgetMs: record.spentMs + budgetMs };
  return withSession(new Session(store, subject, { ...overrides, budgetMs, workers }, control), (session) =>
    test(new Run(session, { ...record, settings }), settings),
  );
};

function resumable(store: Store, runId: number): RunRecord {
  const run = withTrueState(found(store.runs.get(runId), 'run', runId));
  const refusal = (cause: string) => new UserError(`Run ${runId} ${cause}.`, 'Start a new run.');
  if (run.state === 'running')
    throw new UserError(`Run ${runId} is still running.`, 'Wait for it, or stop it.');
  if (run.state === 'finished') throw refusal('has finished, so there is nothing to resume');
  if (!isRunOfTests(run)) throw refusal('is not a run of tests');
  return run;
}

/** What the strategy saved last: in this run if it is resumed, or else in an earlier one. */
function memoryOf({ session: { store, subject }, id }: Run) {
  for (const runId of [id, ...store.runs.of(subject.project.id, RECENT_RUNS).map((run) => run.id)]) {
    const memory = store.runs.document(runId, 'checkpoint')?.memory;
    if (memory) return { memory, resume: runId === id };
  }
  return {};
}

/** Hangs are left out: the strategy tries these again, and has the retry's result to steer by. */
function knownFailures({ session, bugs }: Run) {
  const shrunk = bugs.met.filter(({ tries, kind }) => tries > 0 && kind !== 'hang');
  return shrunk
    .map(({ id }) => session.store.bugs.evidence(id)?.steps ?? [])
    .filter((steps) => steps.length > 0);
}

function test(run: Run, settings: RunSettings, exploreAgain = false) {
  const { session, id } = run;
  const { store } = session;
  const survey = new Survey(session);
  const entries = store.tests.journal(id);
  const checkpoint = store.runs.document(id, 'checkpoint');
  const meter = new CodeMeter(session, survey.mining, [
    ...(checkpoint?.hits ?? []),
    ...entries.flatMap(({ result }) => result.hits),
  ]);
  const explored: TestResult[] = [];
  let testing: Testing | undefined;
  session.onResult((_origin, _steps, result) => {
    if (!testing) explored.push(result);
  });

  async function work(): Promise<void> {
    await survey.start(() => !exploreAgain);
    if (checkpoint && checkpoint.build !== session.build) {
      throw new UserError(`The program has changed since run ${id} was cut short.`, 'Start a new run.');
    }
    await retryBugs(run);
    const remembered = memoryOf(run);
    const { design, isExcluded } = await survey.explore(remembered.resume ? 0 : EXPLORING_SHARE);
    const strategy = createStrategy(settings.strategy, {
      ...remembered,
      design,
      isExcluded,
      explored: explored.splice(0),
      model: session.model,
      handlers: survey.handlers,
      first: survey.changed,
      knownFailures: remembered.resume ? [] : knownFailures(run),
      seed: settings.seed,
      walkSize: settings.testSize,
      timeLeftMs: () => session.budget.leftMs,
      capacity: session.executor.capacity,
    });
    const saveState = () => {
      store.runs.putDocument(id, 'checkpoint', {
        build: session.build,
        memory: strategy.save(),
        hits: meter.hits,
      });
      survey.save();
    };
    testing = new Testing(run, { strategy, journal: new Journal(entries), saveState });
    testing.checkpoint();
    await testing.carryOn();
    if (session.totals.tests === 0)
      session.notify(session.budget.leftMs > 0 ? NOTHING_TO_TEST : NO_TIME_TO_TEST);
    else if (session.model.events.every(({ quits }) => quits)) session.notify(ONLY_QUITS);
    await run.investigate();
  }

  async function windUp(): Promise<void> {
    try {
      const [files] = await Promise.all([meter.finish(), session.close()]);
      testing?.checkpoint();
      survey.finish();
      store.transaction(() => {
        store.coverage.put(id, files);
        store.runs.putDocument(id, 'handlers', handlerCoverage(survey.handlers, files));
      });
    } finally {
      meter.close();
    }
  }

  return run.carryOut(work, windUp);
}
