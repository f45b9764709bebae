import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Store } from '../../db/store.ts';
import { toLcov } from '../coverage/lcov.ts';
import { makeWritableFolder, OutFolder } from '../files/out-folder.ts';
import { REPLAY_EXTENSION, writeReplayFile } from '../files/replay-file.ts';
import { htmlReport } from '../report/html-report.ts';
import { junitReport } from '../report/junit-report.ts';
import { markdownReport } from '../report/markdown-report.ts';
import type { ReportedBug, RunReport } from '../report/run-report.ts';
import { loadBug, replayFileOf } from './evidence.ts';
import { found } from './found.ts';
import { learnedConstraints } from './learned-constraints.ts';
import type { BugSummary } from './views/bug.ts';
import type { RunDetail } from './views/run.ts';

export interface WrittenReports {
  run: RunDetail;
  report: RunReport;
  files: { html: string; junit: string; markdown: string; lcov?: string; constraints?: string };
}

const NAMES = {
  html: 'report.html',
  junit: 'junit.xml',
  markdown: 'report.md',
  lcov: 'coverage.lcov',
  constraints: 'learned-constraints.yaml',
};

/** Throws a `UserError` unless the reports can be written there, so that no long run is in vain. */
export function prepareFolder(folder: string): OutFolder {
  const out = new OutFolder(folder, Object.values(NAMES));
  if (existsSync(join(folder, 'replays'))) makeWritableFolder(join(folder, 'replays'));
  return out;
}

function withReplayFile(store: Store, { id, status, signature }: BugSummary, out: OutFolder): ReportedBug {
  const bug = loadBug(store, id);
  // Another store gives the same numbers to other bugs, whose files may be in this folder.
  const mark = hash('sha1', JSON.stringify([bug.program.command, signature])).slice(0, 6);
  const stem = `replays/bug-${id}-${mark}`;
  // The tester may have edited an earlier run's file.
  let name = stem + REPLAY_EXTENSION;
  for (let copy = 2; !out.isFree(name); copy++) name = `${stem}-${copy}${REPLAY_EXTENSION}`;
  const replay = out.write(name, (file) => writeReplayFile(file, replayFileOf(store, bug)));
  return { ...bug, status, replay };
}

export function writeReports(store: Store, run: RunDetail, folder: string): WrittenReports {
  const { source, ...context } = found(store.runs.document(run.id, 'context'), 'run', run.id);
  const { startedAt, verdict, setApart, notRetried, reach, partitions, notices } = run;
  const out = prepareFolder(folder);
  const writeIfAny = <Item>(name: string, items: Item[], format: (items: Item[]) => string) => {
    if (items.length > 0) return out.write(name, format(items));
    // One left by an earlier run would pass for this one's.
    out.remove(name);
    return undefined;
  };

  const report: RunReport = {
    project: found(store.projects.get(run.projectId), 'project', run.projectId).name,
    ...context,
    ...run.totals,
    bugs: run.bugs.map((bug) => withReplayFile(store, bug, out)),
    ...{ startedAt, verdict, setApart, notRetried, reach, partitions, notices },
  };
  const covered = store.coverage.of(run.id);

  const files = {
    html: out.write(NAMES.html, htmlReport(report)),
    junit: out.write(NAMES.junit, junitReport(report)),
    markdown: out.write(NAMES.markdown, markdownReport(report)),
    lcov: writeIfAny(NAMES.lcov, covered, (files) => toLcov(files, (file) => join(source ?? '', file))),
    constraints: writeIfAny(NAMES.constraints, run.learnedRules, learnedConstraints),
  };
  return { run, report, files };
}
