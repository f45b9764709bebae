import { hash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Store } from '../../db/store.ts';
import { toLcov } from '../coverage/lcov.ts';
import { REPLAY_EXTENSION, writeReplayFile } from '../files/replay-file.ts';
import { htmlReport } from '../report/html-report.ts';
import { junitReport } from '../report/junit-report.ts';
import { markdownReport } from '../report/markdown-report.ts';
import type { ReportedBug, RunReport } from '../report/run-report.ts';
import { loadBug, replayFileOf } from './evidence.ts';
import { found } from './found.ts';
import { learnedConstraints } from './learned-constraints.ts';
import { writingTo } from '../files/on-disk.ts';
import type { BugSummary } from './views/bug.ts';
import type { RunDetail } from './views/run.ts';

export interface WrittenReports {
  run: RunDetail;
  report: RunReport;
  files: { html: string; junit: string; markdown: string; lcov?: string; constraints?: string };
}

/** Makes the folder, and shows that it takes files before a long run depends on that. */
export function prepareFolder(folder: string): void {
  writingTo(folder, () => {
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(join(folder, '.trial-')));
  });
}

function withReplayFile(store: Store, { id, status, signature }: BugSummary, folder: string): ReportedBug {
  const bug = loadBug(store, id);
  // Another store gives the same numbers to other bugs, whose files may be in this folder.
  const mark = hash('sha1', JSON.stringify([bug.program.command, signature])).slice(0, 6);
  const replay = resolve(folder, 'replays', `bug-${id}-${mark}${REPLAY_EXTENSION}`);
  writeReplayFile(replay, replayFileOf(store, bug));
  return { ...bug, status, replay };
}

export function writeReports(store: Store, run: RunDetail, folder: string): WrittenReports {
  const { source, ...context } = found(store.runs.document(run.id, 'context'), 'run', run.id);
  const { startedAt, verdict, setApart, notRetried, reach, partitions, notices } = run;
  const write = (name: string, text: string) => {
    writeFileSync(resolve(folder, name), text);
    return resolve(folder, name);
  };

  const writeIfAny = <Item>(name: string, items: Item[], format: (items: Item[]) => string) => {
    if (items.length > 0) return write(name, format(items));
    // One left by an earlier run would pass for this one's.
    rmSync(resolve(folder, name), { force: true });
    return undefined;
  };

  prepareFolder(folder);
  return writingTo(folder, () => {
    const report: RunReport = {
      project: found(store.projects.get(run.projectId), 'project', run.projectId).name,
      ...context,
      ...run.totals,
      bugs: run.bugs.map((bug) => withReplayFile(store, bug, folder)),
      ...{ startedAt, verdict, setApart, notRetried, reach, partitions, notices },
    };
    const covered = store.coverage.of(run.id);

    const files = {
      html: write('report.html', htmlReport(report)),
      junit: write('junit.xml', junitReport(report)),
      markdown: write('report.md', markdownReport(report)),
      lcov: writeIfAny('coverage.lcov', covered, (files) =>
        toLcov(files, (file) => join(source ?? '', file)),
      ),
      constraints: writeIfAny('learned-constraints.yaml', run.learnedRules, learnedConstraints),
    };
    return { run, report, files };
  });
}
