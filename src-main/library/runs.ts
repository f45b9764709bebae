import type { RunRecord, TestRecord } from '../../db/records.ts';
import type { Store } from '../../db/store.ts';
import { isOpen } from '../bugs/status.ts';
import type { HandlerCoverage } from '../model/coverage.ts';
import { UserError } from '../model/user-error.ts';
import { found } from './found.ts';
import { judgedRun, runSummary } from './judged-run.ts';
import { withTrueState } from './run-state.ts';
import type { FileCoverage, HeatMap, RunComparison, RunDetail, RunSummary } from './views/run.ts';
import type { CoveredCode } from './views/source.ts';
import { type WrittenReports, writeReports } from './write-reports.ts';

export class Runs {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Newest first. */
  list(projectId: number): RunSummary[] {
    return this.#store.runs.of(projectId).map((run) => runSummary(this.#store, run));
  }

  /** Of one project, or of any. */
  latest(projectId?: number): RunRecord {
    const { runs } = this.#store;
    const run = projectId === undefined ? runs.latest() : runs.of(projectId, 1)[0];
    if (run) return withTrueState(run);
    throw new UserError(
      `The store has no runs${projectId === undefined ? '' : ' of this program'}.`,
      'Run "rummage test" first, or name its store with --store.',
    );
  }

  detail(id: number): RunDetail {
    const { runs } = this.#store;
    const judged = judgedRun(this.#store, found(runs.get(id), 'run', id));
    return { ...judged, samples: runs.document(id, 'samples') ?? [] };
  }

  /** In the order in which they finished. */
  tests(id: number): TestRecord[] {
    return this.#store.tests.of(id);
  }

  heatMap(id: number, partition: string): HeatMap | undefined {
    return this.#store.runs.document(id, `heat map of ${partition}`);
  }

  compare(ids: number[]): RunComparison {
    const runs = ids.map((id) => this.detail(id));
    const bugs = new Map<number, RunComparison['bugs'][number]>();
    for (const run of runs) {
      for (const bug of run.bugs.filter(isOpen)) {
        bugs.set(bug.id, { bug, runIds: [...(bugs.get(bug.id)?.runIds ?? []), run.id] });
      }
    }
    return { runs, bugs: [...bugs.values()] };
  }

  files(id: number): FileCoverage[] {
    return this.#store.coverage.totalsByFile(id);
  }

  /** How much of each mined handler has run. */
  handlers(id: number): HandlerCoverage[] {
    return this.#store.runs.document(id, 'handlers') ?? [];
  }

  coverageOf(id: number, file: string): CoveredCode {
    const { lines = [], methods = [] } = this.#store.coverage.get(id, file) ?? {};
    return { lines, methods };
  }

  writeReports(id: number, folder: string): WrittenReports {
    return writeReports(this.#store, this.detail(id), folder);
  }

  /** Deletes all but the newest `keep` runs of each project, and says how many. Bugs and designs stay. */
  prune({ projectId, keep }: { projectId?: number; keep: number }): number {
    const projectIds = projectId === undefined ? this.#store.projects.all().map(({ id }) => id) : [projectId];
    const old = projectIds
      .flatMap((id) => this.list(id).slice(keep))
      .filter(({ state }) => state !== 'running');
    // One at a time, so that a run in another process is never kept waiting for long.
    for (const { id } of old) this.#store.runs.delete(id);
    this.#store.compact();
    return old.length;
  }
}
