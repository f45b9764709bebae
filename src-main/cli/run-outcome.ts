import { styleText } from 'node:util';
import { isIgnored, isOpen, isUnsettled } from '../bugs/status.ts';
import { lengthOf } from '../bugs/steps.ts';
import type { Library } from '../library/library.ts';
import { isRunOfTests } from '../library/run-state.ts';
import { plainText } from '../report/plain-text.ts';
import type { ReportedBug } from '../report/run-report.ts';
import { terminalSummary } from '../report/terminal-summary.ts';
import { counted } from '../report/wording.ts';
import { type Outcome, STATUS } from './outcome.ts';

const STATUSES = {
  passed: STATUS.nothingFailed,
  failed: STATUS.failuresFound,
  inconclusive: STATUS.couldNot,
};

function failureOf({
  id,
  status,
  finding,
  film,
  replay,
  minimal,
  tries,
  reproductions,
  note,
  log,
}: ReportedBug) {
  const { kind, message, stack, origin, property, violation } = finding;
  const steps = film.map(({ event, label, reaching, value }) => ({ event, label, reaching, value }));
  return {
    id,
    kind,
    property,
    expected: violation?.expected,
    actual: violation?.actual,
    message,
    replay,
    steps,
    length: lengthOf(film),
    status,
    minimal,
    tries,
    reproductions,
    origin,
    stack,
    log,
    note,
  };
}

/** Writes a run's reports to `folder`, and says what it found. */
export function runOutcome({ runs }: Library, runId: number, folder: string) {
  const { run, report, files } = runs.writeReports(runId, folder);
  const { bugs, ...totals } = run.totals;
  const failures = report.bugs.filter(isOpen);
  const resumable = run.state !== 'finished' && run.state !== 'running' && isRunOfTests(run);
  const learned = `Learned ${counted(run.learnedRules.length, 'ordering rule')}, to add to a design if you agree`;
  const lines = [
    // That Quit comes last is no news.
    ...(files.constraints && run.learnedRules.some(({ rule }) => rule.kind !== 'only')
      ? [`${learned}: ${plainText(files.constraints)}`]
      : []),
    ...(resumable ? ['To go on with this run, add --resume to its command.'] : []),
    `Report: ${plainText(files.html)}`,
  ];
  return {
    status: STATUSES[run.verdict.kind],
    text: terminalSummary(report, styleText) + lines.join('\n'),
    json: {
      run: run.id,
      state: run.state,
      verdict: run.verdict.kind,
      gaps: run.verdict.gaps,
      reach: run.reach,
      properties: run.checks,
      advice: run.advice ?? [],
      ...totals,
      failures: failures.map(failureOf),
      fixed: report.bugs.filter(({ status }) => status === 'fixed').map(failureOf),
      ignored: report.bugs.filter(isIgnored).map(failureOf),
      unsettled: report.bugs.filter(isUnsettled).map(failureOf),
      notRetried: run.notRetried,
      setApart: run.setApart.map(({ finding: { message, stack }, reason, explanation }) => ({
        message,
        stack,
        reason,
        cause: explanation,
      })),
      partitions: run.partitions,
      learnedRules: run.learnedRules,
      handlers: runs.handlers(runId),
      notices: report.notices,
      reports: files,
    },
  } satisfies Outcome;
}
