import type { RunRecord } from '../../../db/records.ts';
import type { Store } from '../../../db/store.ts';
import { testProgram } from '../../engine/test-run.ts';
import type { StrategyMemory } from '../../model/strategy.ts';
import { UserError } from '../../model/user-error.ts';
import { checkStrategyName } from '../../strategies/create-strategy.ts';
import { found } from '../found.ts';
import { loadProject } from '../loaded-project.ts';
import { isRunOfTests, withTrueState } from '../run-state.ts';
import type { JobWork } from './job-work.ts';
import { addRun, recordedRun } from './recorded-run.ts';

/** Enough to start the program and shrink what a run found, when it was killed with its budget spent. */
const LEAST_RESUMED_MS = 15_000;
const RECENT_RUNS = 10;

function latestMemory(store: Store, projectId: number): StrategyMemory | undefined {
  const runs = store.runs.of(projectId, RECENT_RUNS).values();
  return runs.map(({ id }) => store.runs.document(id, 'checkpoint')?.memory).find(Boolean);
}

function resumable(store: Store, runId: number): RunRecord {
  const run = withTrueState(found(store.runs.get(runId), 'run', runId));
  const refusal = (cause: string) => new UserError(`Run ${runId} ${cause}.`, 'Start a new run.');
  if (run.state === 'running')
    throw new UserError(`Run ${runId} is still running.`, 'Wait for it, or stop it.');
  if (run.state === 'finished') throw refusal('has finished, so there is nothing to resume');
  if (!isRunOfTests(run)) throw refusal('is not a run of tests');
  return run;
}

export const testJob: JobWork<'test'> = ({ projectId, settings, ...overrides }, tools) => {
  const { store } = tools;
  checkStrategyName(settings.strategy);
  const project = loadProject(store, projectId, overrides);
  const request = { settings, exploreAgain: overrides.exploreAgain, memory: latestMemory(store, projectId) };
  return recordedRun(
    tools,
    { ...settings, ...overrides, project },
    addRun(store, project, settings),
    (context, { bugs }) => testProgram(context, { ...request, store: bugs }),
  );
};

export const resumeJob: JobWork<'resume'> = ({ runId, ...overrides }, tools) => {
  const { store } = tools;
  const record = resumable(store, runId);
  const source = overrides.source ?? store.runs.document(runId, 'context')?.source;
  const revision = store.projects.revision(record.revisionId);
  const project = loadProject(store, record.projectId, { ...overrides, source }, revision);
  const budgetMs =
    overrides.budgetMs ?? Math.max(LEAST_RESUMED_MS, record.settings.budgetMs - record.spentMs);
  const workers = overrides.workers ?? record.settings.workers;
  const settings = { ...record.settings, workers, budgetMs: record.spentMs + budgetMs };
  const checkpoint = store.runs.document(runId, 'checkpoint');
  const memory = checkpoint?.memory ?? latestMemory(store, record.projectId);
  return recordedRun(
    tools,
    { ...overrides, budgetMs, workers, project },
    { ...record, settings },
    (context, recorder) => {
      const resumed = { checkpoint, journal: store.tests.journal(runId), insights: recorder.insights };
      return testProgram(context, { settings, store: recorder.bugs, memory, ...resumed });
    },
  );
};
