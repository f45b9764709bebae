import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Store } from '../../db/store.ts';
import { culpritOf } from '../bugs/cause.ts';
import { toLcov } from '../coverage/lcov.ts';
import { DESIGN_NAME } from '../design/starter-design.ts';
import { makeWritableFolder, OutFolder } from '../files/out-folder.ts';
import { checkoutOf } from '../files/paths.ts';
import { portablePath } from '../files/program-place.ts';
import { REPLAY_EXTENSION, writeReplayFile } from '../files/replay-file.ts';
import { isTestersCheck } from '../model/check.ts';
import type { FileCoverage } from '../model/coverage.ts';
import type { Finding } from '../model/finding.ts';
import type { SourcePlace } from '../model/handler.ts';
import { UserError } from '../model/user-error.ts';
import { htmlReport } from '../report/html-report.ts';
import { junitReport } from '../report/junit-report.ts';
import { markdownReport } from '../report/markdown-report.ts';
import type { ReportedBug, RunReport } from '../report/run-report.ts';
import { sarifReport } from '../report/sarif-report.ts';
import { loadBug, replayFileOf } from './evidence.ts';
import { found } from './found.ts';
import { learnedConstraints } from './learned-constraints.ts';
import { placeOfFrame } from './link-stack.ts';
import { noInsights } from './run-state.ts';
import { type FindSource, sourceFinder } from './source-files.ts';
import type { BugSummary } from './views/bug.ts';
import type { RunDetail } from './views/run.ts';

export interface WrittenReports {
  run: RunDetail;
  report: RunReport;
  files: {
    html: string;
    junit: string;
    markdown: string;
    sarif: string;
    lcov?: string;
    constraints?: string;
  };
}

const NAMES = {
  html: 'report.html',
  junit: 'junit.xml',
  markdown: 'report.md',
  sarif: 'report.sarif',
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
  const design = isTestersCheck(bug.finding.property)
    ? store.projects.get(bug.projectId)?.designFile
    : undefined;
  return { ...bug, status, replay, design };
}

function writeFiles(
  out: OutFolder,
  report: RunReport,
  extras: { design: string; lcov?: string; constraints?: string },
) {
  const writeIfAny = (name: string, text: string | undefined) => {
    if (text !== undefined) return out.write(name, text);
    // One left by an earlier run would pass for this one's.
    out.remove(name);
    return undefined;
  };
  return {
    html: out.write(NAMES.html, htmlReport(report)),
    junit: out.write(NAMES.junit, junitReport(report)),
    markdown: out.write(NAMES.markdown, markdownReport(report)),
    sarif: out.write(NAMES.sarif, sarifReport(report, extras.design)),
    lcov: writeIfAny(NAMES.lcov, extras.lcov),
    constraints: writeIfAny(NAMES.constraints, extras.constraints),
  };
}

/** The innermost of the program's own calls whose source file can be found. */
function placeIn(finding: Finding, find: FindSource, top: string): SourcePlace | undefined {
  for (const frame of [culpritOf(finding) ?? [], finding.frames?.filter(({ own }) => own) ?? []].flat()) {
    const place = placeOfFrame(frame, find);
    if (place) return { ...place, file: portablePath(top, place.file) };
  }
  return undefined;
}

/** genhtml stops at a file that it cannot open, so once any source is found, files without one are left out. */
function lcovOf(files: FileCoverage[], find: FindSource): string | undefined {
  const located = files.flatMap((each) => [find(each.file) ?? []].flat().map((file) => ({ ...each, file })));
  return files.length > 0 ? toLcov(located.length > 0 ? located : files) : undefined;
}

export function writeReports(store: Store, run: RunDetail, folder: string): WrittenReports {
  const { source, ...context } = found(store.runs.document(run.id, 'context'), 'run', run.id);
  const { startedAt, verdict, setApart, notRetried, reach, partitions, notices, learnedRules } = run;
  const project = found(store.projects.get(run.projectId), 'project', run.projectId);
  const [find, top] = [sourceFinder(project.folder, source), checkoutOf(project.folder) ?? project.folder];
  const out = prepareFolder(folder);
  const bugs = run.bugs
    .map((bug) => withReplayFile(store, bug, out))
    .map((bug) => ({
      ...bug,
      note: run.listedFor?.[bug.id] ?? bug.note,
      place: placeIn(bug.finding, find, top),
    }));
  const report: RunReport = {
    project: project.name,
    ...context,
    ...run.totals,
    ...{
      startedAt,
      verdict,
      bugs,
      setApart,
      notRetried,
      reach,
      partitions,
      notices,
      checks: run.checks,
      advice: run.advice,
    },
    handlers: store.runs.document(run.id, 'handlers'),
  };
  const files = writeFiles(out, report, {
    design: portablePath(top, project.designFile ?? join(project.folder, DESIGN_NAME)),
    lcov: lcovOf(store.coverage.of(run.id), find),
    constraints: learnedRules.length > 0 ? learnedConstraints(learnedRules) : undefined,
  });
  return { run, report, files };
}

/** The reports of a command that could not run. `command` is what it was given to test. */
export function writeErrorReports(folder: string, command: string[], { message, remedy }: UserError): void {
  writeFiles(
    prepareFolder(folder),
    {
      ...noInsights(),
      ...{ project: command[0] ?? '', command, startedAt: Date.now(), environment: {} },
      ...{ tests: 0, events: 0, seconds: 0, bugs: [] },
      verdict: {
        kind: 'inconclusive',
        gaps: [{ reason: 'unfinished', explanation: `${message} ${remedy}` }],
      },
    },
    { design: DESIGN_NAME },
  );
}
