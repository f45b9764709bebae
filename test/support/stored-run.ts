import type { Store } from '../../db/store.ts';
import { BugTracker } from '../../src-main/engine/bug-tracker.ts';
import { bugStoreOf } from '../../src-main/library/jobs/run-bugs.ts';
import { noInsights } from '../../src-main/library/run-state.ts';
import { DEFAULT_ORACLES, type Finding } from '../../src-main/model/finding.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { completeFinding } from '../../src-main/stacks/stack.ts';

export const COMMAND = ['java', '-jar', 'paint.jar'];

/** A run as the engine stores it. */
export function addRun(store: Store, projectId: number, changes = {}) {
  const run = store.runs.add({
    projectId,
    revisionId: store.projects.revisions(projectId, 1)[0]!.id,
    settings: { strategy: 'adaptive', budgetMs: 60_000, workers: 2, seed: 1 },
    totals: { tests: 0, events: 0, seconds: 0, failedTests: 0, infeasibleSteps: 0, bugs: 0 },
    ...{ state: 'finished', processId: process.pid, startedAt: Date.now(), aliveAt: Date.now(), spentMs: 0 },
    ...changes,
  });
  store.runs.putDocument(run.id, 'context', { command: COMMAND, environment: {} });
  return run;
}

export function trackerOf(
  store: Store,
  projectId: number,
  runId = addRun(store, projectId).id,
  build = `build ${runId}`,
) {
  const settings = {
    program: programFrom(COMMAND, '/'),
    setUp: [],
    oracles: DEFAULT_ORACLES,
    coverage: false,
  };
  const bugs = bugStoreOf(store, projectId, runId, () => undefined);
  const emit = ({ insights }) => store.runs.putDocument(runId, 'insights', { ...noInsights(), ...insights });
  return new BugTracker({ store: bugs, settings, build, model: new ModelBuilder(), emit });
}

export function thrownIn(method: string, line = 10, text = 'no layer'): Finding {
  const message = `java.lang.IllegalStateException: ${text}`;
  return completeFinding({
    kind: 'exception',
    origin: 'uncaught',
    message,
    stack: `${message}\n\tat paint.Sheet.${method}(Sheet.java:${line})`,
  });
}

/** A test that ended in `finding`. Each letter is a step. */
export function failureOf(finding: Finding, letters: string, warm = true) {
  const steps = [...letters].map((event) => ({ event }));
  const performed = steps.map(({ event }, planned) => ({
    event,
    label: event,
    gesture: 'click',
    reaching: false,
    planned,
  }));
  return {
    finding: { ...finding, after: steps.length - 1 },
    steps,
    result: { performed, warm, log: '', findings: [finding] },
  };
}
