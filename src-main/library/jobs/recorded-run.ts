import type { RunRecord } from '../../../db/records.ts';
import type { Store } from '../../../db/store.ts';
import type { Context } from '../../engine/context.ts';
import type { RunSettings } from '../../model/run.ts';
import type { LoadedProject } from '../loaded-project.ts';
import type { JobTools } from './job-work.ts';
import { RunRecorder } from './run-recorder.ts';
import { NO_TOTALS } from './tally.ts';
import { type EngineJob, withEngine } from './with-engine.ts';

export function addRun(store: Store, { project, revision }: LoadedProject, settings: RunSettings): RunRecord {
  const alive = {
    state: 'running',
    processId: process.pid,
    startedAt: Date.now(),
    aliveAt: Date.now(),
  } as const;
  return store.runs.add({
    projectId: project.id,
    revisionId: revision.id,
    settings,
    totals: NO_TOTALS,
    spentMs: 0,
    ...alive,
  });
}

/** Does a run's work, and records how it ended. Being stopped is no error. */
export async function recordedRun(
  tools: JobTools,
  job: EngineJob,
  record: RunRecord,
  work: (context: Context, recorder: RunRecorder) => Promise<void>,
): Promise<{ runId: number }> {
  const { store, control } = tools;
  const recorder = new RunRecorder(tools, job.project, record);
  const hasBegun = () => recorder.hasStarted || record.spentMs > 0;
  try {
    await withEngine(tools, { ...job, recorder }, (context) => work(context, recorder)).catch(
      (error: unknown) => {
        if (error !== control.signal.reason || !hasBegun()) throw error;
      },
    );
    recorder.end(control.signal.aborted ? 'stopped' : 'finished');
    return { runId: record.id };
  } catch (error) {
    try {
      // A program that never started leaves nothing to report on.
      if (hasBegun()) recorder.end('failed', (error as Error).message);
      else store.runs.delete(record.id);
    } catch {
      // A store that cannot be written to was the cause, and the first error says so.
    }
    throw error;
  }
}
