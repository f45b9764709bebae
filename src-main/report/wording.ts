import { culpritOf } from '../bugs/cause.ts';
import { isFlaky, isOpen, isUnsettled } from '../bugs/status.ts';
import { lengthOf, stepGroups } from '../bugs/steps.ts';
import type { Bug } from '../model/bug.ts';
import { describeStep } from '../model/describe-step.ts';
import type { Finding } from '../model/finding.ts';
import type { NotRetried } from '../model/run.ts';
import { plainText } from './plain-text.ts';
import type { Ratio, ReportedBug, RunReport } from './run-report.ts';
import { shellLine } from './shell-line.ts';

// The words that every report shares. They are safe for a terminal; a format with markup still escapes them.

const TITLE_WIDTH = 200;

export const ORIGINS: Record<Finding['origin'], string> = {
  uncaught: 'Uncaught exception',
  printed: 'Printed exception',
  process: 'Crash',
  frozen: 'Hang',
  log: 'Logged error',
  dialog: 'Error dialog',
  critical: 'Toolkit warning',
  difference: 'Changed behaviour',
  property: 'Wrong result',
};

const STATUSES: Record<ReportedBug['status'], string> = {
  new: 'New',
  known: 'Known',
  fixed: 'Fixed',
  back: 'Back again',
  suspected: 'Unsettled',
  ignored: 'Ignored',
  listed: 'Listed as known',
};

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent({ covered, total }: Ratio): string {
  return total === 0 ? '–' : `${Math.floor((100 * covered) / total)}%`;
}

/** Classes compiled without debugging information have methods but no lines. */
export function coveredCode({ lines, methods }: { lines: Ratio; methods: Ratio }): string {
  return lines.total > 0 ? `${percent(lines)} of lines` : `${percent(methods)} of methods`;
}

export function titleOf({ message }: Pick<Finding, 'message'>): string {
  return plainText(message, TITLE_WIDTH);
}

export function statusOf({ status, ignored }: Pick<ReportedBug, 'status' | 'ignored'>): string {
  return ignored ? 'Ignored' : STATUSES[status];
}

/** Such as `Editor.save (Editor.java:12)`. Empty if the stack has none of the program's code. */
export function placeOf(finding: Finding): string {
  const frame = culpritOf(finding);
  if (!frame) return '';
  const place = `${frame.name.replace(/^([a-z_]\w*\.)+(?=[A-Z])|^.*?\.\w+:/, '')} (${frame.place})`;
  // A stripped program still has the names of what it exports.
  const named =
    frame.name.includes('@') && finding.frames?.find(({ own, name }) => own && !name.includes('@'));
  return plainText(named ? `${place}, called from ${named.name}` : place);
}

export function lengthInWords({ film }: ReportedBug): string {
  return film.length === 0 ? 'At start-up' : counted(lengthOf(film), 'step');
}

/** What kind of failure it is, how short, and how reliable. */
export function factsOf(bug: ReportedBug): string[] {
  const rate = `${isFlaky(bug) ? 'Flaky: reproduced' : 'Reproduced'} ${bug.reproductions} of ${bug.tries}`;
  return [
    ORIGINS[bug.finding.origin],
    lengthInWords(bug) +
      ((bug.minimal && !isFlaky(bug)) || lengthOf(bug.film) < 2 ? '' : ', perhaps not the fewest'),
    bug.tries === 0 ? 'Not yet replayed' : rate,
  ];
}

/** One for each step that counts. */
export function instructionsFor({ film }: ReportedBug): string[] {
  const steps = stepGroups(film).map((group) => plainText(group.map(describeStep).join('. ')));
  return steps.length > 0 ? steps : ['Start the program'];
}

/** What must be done before the numbered steps. Empty if nothing must. */
export function setUpOf({ setUp = [] }: ReportedBug): string {
  return setUp.length > 0 ? plainText(`Set-up: ${setUp.map(describeStep).join('. ')}`) : '';
}

export function replayCommand({ replay = '', design }: ReportedBug): string {
  return shellLine(['rummage', 'replay', replay, ...(design === undefined ? [] : ['--design', design])]);
}

/** Whether a reader needs its steps: it is open, or may yet prove to be a bug. */
export function needsAttention(bug: ReportedBug): boolean {
  return isOpen(bug) || isUnsettled(bug);
}

export function describeNotRetried({ bug, message, reason, explanation }: NotRetried): string {
  const word =
    reason === 'same-build' || reason === 'unknown-build' ? 'was not reproduced' : 'was not retried';
  return `Bug ${bug} ${word} (${plainText(message, TITLE_WIDTH)}). ${plainText(explanation)}`;
}

/** Open bugs first; a toolkit's warnings after graver failures. */
export function inOrder(bugs: ReportedBug[]): ReportedBug[] {
  const rank = (bug: ReportedBug) =>
    isOpen(bug) ? Number(bug.finding.origin === 'critical') : isUnsettled(bug) ? 2 : 3;
  return bugs.toSorted((a, b) => rank(a) - rank(b) || a.id - b.id);
}

export function headlineOf({
  bugs,
  verdict,
}: Pick<RunReport, 'verdict'> & { bugs: Pick<Bug, 'status' | 'ignored'>[] }): string {
  if (verdict.kind === 'failed') return `${counted(bugs.filter(isOpen).length, 'bug')} found`;
  if (verdict.kind === 'inconclusive') return 'No verdict';
  return bugs.some(({ status }) => status === 'listed') ? 'No new bugs found' : 'No bugs found';
}

export function effortOf({ tests, events, seconds, coverage, reach }: RunReport): string {
  const operated = reach
    ? `, operating ${reach.operated.toLocaleString('en')} of ${counted(reach.found, 'event')}`
    : '';
  const lines = coverage ? `${reach ? ' and' : ','} covering ${coveredCode(coverage)}` : '';
  return `${counted(tests, 'test')} and ${counted(events, 'input')} in ${Math.round(seconds)} s${operated}${lines}`;
}
