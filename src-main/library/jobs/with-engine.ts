import type { Context } from '../../engine/context.ts';
import type { EngineEvent } from '../../engine/events.ts';
import { Schedule } from '../../engine/schedule.ts';
import { mineSource } from '../../mine/mine-source.ts';
import { knownBugsFile, readKnownBugs } from '../known-bugs-file.ts';
import type { LoadedProject } from '../loaded-project.ts';
import type { ProjectJob } from '../views/job.ts';
import type { JobTools } from './job-work.ts';
import { ModelRecorder } from './model-recorder.ts';
import { Tally } from './tally.ts';

const TICK_MS = 250;

/** Stores a job as a run. */
export interface Recorder {
  readonly runId: number;
  readonly tally: Tally;
  hear(event: EngineEvent, spentMs: number): void;
  tick(spentMs: number): void;
}

export interface EngineJob extends Omit<ProjectJob, 'projectId'> {
  project: LoadedProject;
  recorder?: Recorder;
}

/** Gives the engine its workers and its time, stores what it learns, and tells the job's owner how it is going. */
export async function withEngine<Result>(
  { store, control, clock, openWorkers }: JobTools,
  { project, recorder, budgetMs, workers: count, queue, startedAt = Date.now() }: EngineJob,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  const { settings, source } = project;
  const knownBugs = readKnownBugs(knownBugsFile(project.project));
  const schedule = new Schedule(control.clock, budgetMs, Date.now() - startedAt);
  const models = new ModelRecorder(store, project.project.id);
  const tally = recorder?.tally ?? new Tally('testing');
  const told = new Set<string>();
  const ending = new AbortController();
  const startTimeoutMs = Math.min(settings.program.startTimeoutMs, schedule.startLimitMs);
  // Coverage also tells where the program's code is, which identifies the build.
  const workers = openWorkers(
    { ...settings, program: { ...settings.program, startTimeoutMs }, coverage: true },
    count,
    queue === undefined ? undefined : { url: queue, notify: (text) => emit({ type: 'notice', text }) },
  );
  let stopWatching: (() => void) | undefined;
  let stopTicking = clock.after(TICK_MS, tick);

  function emit(event: EngineEvent): void {
    if (event.type === 'notice' && told.has(event.text)) return;
    const isNewPhase = event.type === 'phase' && (event.phase !== tally.phase || event.phase === 'starting');
    tally.advance(schedule.spentMs, workers.capacity);
    tally.hear(event);
    models.hear(event);
    recorder?.hear(event, schedule.spentMs);
    if (isNewPhase) tellProgress();
    if (event.type !== 'notice') return;
    told.add(event.text);
    control.emit(event);
  }

  function tellProgress(): void {
    const { phase, modelEvents, totals } = tally;
    const time = {
      paused: control.clock.paused,
      spentMs: schedule.spentMs,
      leftMs: Math.max(0, schedule.leftMs),
    };
    const progress = { runId: recorder?.runId, phase, modelEvents, totals: { ...totals }, ...time };
    control.emit({ type: 'progress', progress: { ...progress, remoteWorkers: workers.remote } });
  }

  function tick(): void {
    stopTicking = clock.after(TICK_MS, tick);
    if (!control.watched) stopWatching?.();
    stopWatching = control.watched
      ? (stopWatching ?? workers.watch((worker, picture) => control.emit({ type: 'frame', worker, picture })))
      : undefined;
    tally.advance(schedule.spentMs, workers.capacity);
    try {
      recorder?.tick(schedule.spentMs);
    } catch (error) {
      ending.abort(error);
    }
    tellProgress();
  }

  try {
    return await work({
      ...{
        executor: workers,
        clock: control.clock,
        schedule,
        emit,
        settings,
        knownBugs,
        stored: models.stored,
      },
      signal: AbortSignal.any([control.signal, ending.signal]),
      design: { name: project.designName, text: project.revision.text, parsed: project.parsed },
      mine: source === undefined ? undefined : (signal) => mineSource(source, signal, project.encoding),
    });
  } finally {
    stopTicking();
    stopWatching?.();
    ending.abort();
    await workers.close();
  }
}
