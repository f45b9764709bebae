import { SvelteMap } from 'svelte/reactivity';
import type { Picture } from '../../src-main/model/test.ts';
import { resultOf, type SerializedError } from '../../src-main/studio/serialized-error.ts';
import type { JobEvent, JobProgress } from '../../src-main/library/views/job.ts';
import type { RunSettings, Sample } from '../../src-main/library/views/run.ts';
import { call, start, type RunningCall } from './call.svelte.ts';
import { navigation } from './navigation.svelte.ts';
import { runBadge } from './run-badge.ts';
import { runSettings } from './run-settings.ts';
import { messages } from './messages.svelte.ts';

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

  get done(): JobCall['done'] {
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
    const settings = await this.#settingsOf(projectId);
    if (!settings) return;
    await this.#follow(projectId, 'run', (hear) =>
      start('runs.start', { projectId, settings, queue: this.queue }, hear),
    );
  }

  async resume(projectId: number, runId: number): Promise<void> {
    await this.#follow(projectId, 'run', (hear) => start('runs.resume', { runId, queue: this.queue }, hear));
  }

  async explore(projectId: number): Promise<void> {
    const settings = await this.#settingsOf(projectId);
    if (!settings) return;
    const { budgetMs, workers } = settings;
    await this.#follow(projectId, 'explore', (hear) =>
      start('models.explore', { projectId, budgetMs, workers }, hear),
    );
  }

  jobOf(projectId: number): ActiveJob | undefined {
    return this.job?.projectId === projectId ? this.job : undefined;
  }

  async #settingsOf(projectId: number): Promise<RunSettings | undefined> {
    const result = await resultOf(() => runSettings(projectId));
    if ('value' in result) return result.value;
    this.errors.set(projectId, result.error);
    return undefined;
  }

  async #follow(...[projectId, kind, begin]: ConstructorParameters<typeof ActiveJob>): Promise<void> {
    if (this.job) return;
    const job = new ActiveJob(projectId, kind, begin);
    this.job = job;
    this.errors.delete(projectId);
    const result = await resultOf(() => job.done);
    if ('error' in result && !job.stopping) this.errors.set(projectId, result.error);
    this.job = undefined;
    if (!job.stopping) await announceEnd(job, 'value' in result ? result.value.runId : undefined);
  }
}

export function showJob({ projectId, kind }: ActiveJob): void {
  navigation.openProject(projectId);
  if (kind === 'run') navigation.showRun(undefined);
  else navigation.show('model');
}

/** Only for a tester who has gone to another screen meanwhile. */
async function announceEnd(job: ActiveJob, runId: number | undefined): Promise<void> {
  const [screen, noun] = job.kind === 'run' ? ['run', 'The run'] : ['model', 'Exploring'];
  if (navigation.screen.value === screen && navigation.projectId.value === job.projectId) return;
  const action = { label: 'Show', run: () => showJob(job) };
  if (runId === undefined) {
    messages.warn(`${noun} could not be finished.`, { action });
    return;
  }
  const run = await call('runs.detail', { runId });
  const title = `${noun} has finished: ${runBadge(run).label.toLowerCase()}.`;
  if (run.verdict.kind === 'passed') messages.say(title, action);
  else messages.warn(title, { text: run.verdict.gaps[0]?.explanation, action });
}

export const activity = new Activity();
