import { join } from 'node:path';
import { Store } from '../../db/store.ts';
import { JobControl } from '../../src-main/library/jobs/job-control.ts';
import { resumeJob, testJob } from '../../src-main/library/jobs/test-jobs.ts';
import { Library } from '../../src-main/library/library.ts';
import { faultyProgram } from './faulty-program.ts';
import { VirtualClock } from './virtual-clock.ts';

/** A project in a real store, whose runs go through the whole engine on a simulated program and clock. */
export class SimulatedProject {
  readonly library: Library;
  readonly id: number;
  readonly #file: string;
  /** Every test that a worker has finished in the latest run. */
  heard = [];

  constructor(folder: string) {
    this.#file = join(folder, 'store.db');
    this.library = Library.open(this.#file);
    this.id = this.library.projects.create({ command: ['program'], folder }).id;
  }

  design(keys: object): void {
    this.library.designs.save(this.id, JSON.stringify({ target: { command: ['program'] }, ...keys }));
  }

  /** `meanwhile` gets the clock, and ways to pause, stop and kill the run. */
  run(faults, { budgetMs = 30_000, workers = 2, seed = 1, strategy = 'adaptive', ...options } = {}) {
    this.heard = [];
    return this.#carryOut(
      testJob,
      { projectId: this.id, settings: { strategy, budgetMs, workers, seed } },
      faults,
      options,
    );
  }

  resume(faults, options = {}) {
    return this.#carryOut(resumeJob, { runId: this.library.runs.latest().id }, faults, options);
  }

  async #carryOut(job, input, faults, { meanwhile, ...program }) {
    const [clock, store] = [new VirtualClock(), new Store(this.#file)];
    const control = new JobControl(clock, () => undefined);
    let isKilled = false;
    const kill = () => {
      const run = store.runs.latest();
      if (run?.state === 'running') store.runs.update({ ...run, aliveAt: 0 });
      store.close();
      isKilled = true;
      control.stop();
    };
    const openWorkers = faultyProgram(clock, faults, { ...program, heard: this.heard });
    const done = job(input, { store, control, clock, openWorkers });
    meanwhile?.({ clock, kill, pause: control.clock, stop: () => control.stop() });
    await clock.until(done).catch((error) => {
      if (!isKilled) throw error;
    });
    store.close();
    return { ...this.library.runs.detail(this.library.runs.latest().id), endedAt: clock.now() };
  }
}
