import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ModelTable } from '../../db/model-table.ts';
import type { Store } from '../../db/store.ts';
import { writingTo } from '../files/on-disk.ts';
import { Bugs } from './bugs.ts';
import { ChecksEditing } from './checks-editing.ts';
import { defaultStoreFile } from './default-settings.ts';
import { Designs } from './designs.ts';
import { startJob } from './jobs/start-job.ts';
import { LiveSessions } from './live.ts';
import { openStore } from './open-store.ts';
import { Projects } from './projects.ts';
import { Recordings } from './recordings.ts';
import { Runs } from './runs.ts';
import { Sources } from './sources.ts';
import type { JobHandle, JobEvent, Jobs } from './views/job.ts';

/** A store holds screenshots, fixture files and the program's environment. */
const OWNER_ONLY = 0o700;

/** The use cases that the studio and the command line both call. What the tester can mend is a `UserError`. */
export class Library {
  readonly projects: Projects;
  readonly designs: Designs;
  readonly checks: ChecksEditing;
  readonly models: Pick<ModelTable, 'get' | 'portrait'>;
  readonly sources: Sources;
  readonly runs: Runs;
  readonly bugs: Bugs;
  readonly live: LiveSessions;
  readonly recordings: Recordings;
  readonly #store: Store;

  static open(storeFile = defaultStoreFile()): Library {
    const file = resolve(storeFile);
    writingTo(file, () => mkdirSync(dirname(file), { recursive: true, mode: OWNER_ONLY }));
    return new Library(openStore(file));
  }

  private constructor(store: Store) {
    this.#store = store;
    this.projects = new Projects(store);
    this.designs = new Designs(store);
    this.checks = new ChecksEditing(store);
    this.models = store.models;
    this.sources = new Sources(store);
    this.runs = new Runs(store);
    this.bugs = new Bugs(store);
    this.live = new LiveSessions(store);
    this.recordings = new Recordings(store);
  }

  /** Runs in this process. */
  start<Kind extends keyof Jobs>(
    kind: Kind,
    input: Jobs[Kind]['input'],
    onEvent: (event: JobEvent) => void = () => undefined,
  ): JobHandle<Jobs[Kind]['output']> {
    return startJob(this.#store, kind, input, onEvent);
  }

  close(): void {
    this.#store.close();
  }
}
