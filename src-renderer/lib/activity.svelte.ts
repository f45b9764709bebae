import { SvelteMap } from 'svelte/reactivity';
import type { Picture } from '../../src-main/model/test.ts';
import { resultOf, type SerializedError } from '../../src-main/studio/serialized-error.ts';
import type { JobEvent, JobProgress } from '../../src-main/library/views/job.ts';
import type { Sample } from '../../src-main/library/views/run.ts';
import { start, type RunningCall } from './call.svelte.ts';
import { counted } from './format.ts';
import { navigation } from './navigation.svelte.ts';
import { runSettings } from './run-settings.ts';
import { toasts } from './toasts.svelte.ts';

type JobCall = Pick<RunningCall<'runs.start'>, 'done' | 'control' | 'stop'>;

/** A run or an exploration in progress. */
export class ActiveJob {
  readonly projectId: number;
  readonly kind: 'run' | 'explore';
  progress = $state.raw<JobProgress>();
  samples = $state.raw<Sample[]>([]);
  stopping = $state(false);
  /** Each worker's screen, while `watch` is on. */
  readonly frames = new SvelteMap<number, Picture>();
  readonly #call: JobCall;

  constructor(
    projectId: number,
    kind: ActiveJob['kind'],
    begin: (hear: (event: JobEvent) => void) => JobCall,
  ) {
    this.projectId = projectId;
    this.kind = kind;
    this.#call = begin((event) => {
      if (event.type === 'progress') this.progress = event.progress;
      else if (event.type === 'sample') this.samples = [...this.samples, event.sample];
      else if (event.type === 'frame') this.frames.set(event.worker, event.picture);
    });
  }

  get done(): Promise<unknown> {
    return this.#call.done;
  }

  togglePause(): void {
    this.#call.control(this.progress?.paused ? 'resume' : 'pause');
  }

  stop(): void {
    this.stopping = true;
    this.#call.stop();
  }

  /** Pictures cost the workers time, so they are sent only while something shows them. Returns the way to stop. */
  watch(): () => void {
    this.#call.control('watch');
    return () => {
      this.#call.control('unwatch');
    };
  }
}

/** The one long job that the studio runs at a time: it takes every core it is given. */
class Activity {
  job = $state.raw<ActiveJob>();
  /** Why each project's last job could not be done. */
  readonly errors = new SvelteMap<number, SerializedError>();
  /** The URL of a queue that brings more workers. It may hold a password, so it is never saved. */
  queue = $state<string>();

  async run(projectId: number): Promise<void> {
    const settings = await runSettings(projectId);
    await this.#follow(projectId, 'run', (hear) =>
      start('runs.start', { projectId, settings, queue: this.queue }, hear),
    );
  }

  async resume(projectId: number, runId: number): Promise<void> {
    await this.#follow(projectId, 'run', (hear) => start('runs.resume', { runId, queue: this.queue }, hear));
  }

  async explore(projectId: number): Promise<void> {
    const { budgetMs, workers } = await runSettings(projectId);
    await this.#follow(projectId, 'explore', (hear) =>
      start('models.explore', { projectId, budgetMs, workers }, hear),
    );
  }

  jobOf(projectId: number): ActiveJob | undefined {
    return this.job?.projectId === projectId ? this.job : undefined;
  }

  async #follow(...[projectId, kind, begin]: ConstructorParameters<typeof ActiveJob>): Promise<void> {
    if (this.job) return;
    const job = new ActiveJob(projectId, kind, begin);
    this.job = job;
    this.errors.delete(projectId);
    const result = await resultOf(() => job.done);
    if ('error' in result && !job.stopping) this.errors.set(projectId, result.error);
    this.job = undefined;
    if (!job.stopping) announceEnd(job, 'error' in result);
  }
}

export function showJob({ projectId, kind }: ActiveJob): void {
  navigation.openProject(projectId);
  if (kind === 'run') navigation.showRun(undefined);
  else navigation.show('model');
}

/** Only for a tester who has gone to another screen meanwhile. */
function announceEnd(job: ActiveJob, failed: boolean): void {
  const [screen, noun] = job.kind === 'run' ? ['run', 'The run'] : ['model', 'Exploring'];
  if (navigation.screen.value === screen && navigation.projectId.value === job.projectId) return;
  const action = { label: 'Show', run: () => showJob(job) };
  if (failed) toasts.warn(`${noun} could not be finished.`, { action });
  else toasts.say(`${noun} finished with ${counted(job.progress?.totals.bugs ?? 0, 'bug')}.`, action);
}

export const activity = new Activity();
