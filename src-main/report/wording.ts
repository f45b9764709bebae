import { isFlaky } from '../bugs/failure.ts';
import { culpritOf } from '../bugs/cause.ts';
import { describeStep } from '../model/describe-step.ts';
import type { Finding } from '../model/finding.ts';
import { plainText } from './plain-text.ts';
import { type Ratio, type ReportedBug, type ReportedStep, type RunReport, isOpen } from './run-report.ts';

// The words that every report shares. They are safe for a terminal; a format with markup still escapes them.

const TITLE_WIDTH = 200;

const ORIGINS: Record<Finding['origin'], string> = {
  uncaught: 'Uncaught exception',
  printed: 'Printed exception',
  process: 'Crash',
  frozen: 'Hang',
  log: 'Logged error',
  dialog: 'Error dialog',
  critical: 'Toolkit warning',
  difference: 'Changed behaviour',
};

const STATUSES: Record<ReportedBug['status'], string> = {
  new: 'New',
  known: 'Known',
  fixed: 'Fixed',
  back: 'Back again',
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

export function titleOf({ message }: Finding): string {
  return plainText(message, TITLE_WIDTH);
}

export function statusOf({ status, ignored }: Pick<ReportedBug, 'status' | 'ignored'>): string {
  return ignored ? 'Ignored' : STATUSES[status];
}

/** Such as `Editor.save (Editor.java:12)`. Empty if the stack has none of the program's code. */
export function placeOf(finding: Finding): string {
  const frame = culpritOf(finding);
  return frame
    ? plainText(`${frame.name.replace(/^([a-z_]\w*\.)+(?=[A-Z])|^.*?\.\w+:/, '')} (${frame.place})`)
    : '';
}

export function lengthInWords({ film }: ReportedBug): string {
  return film.length === 0 ? 'At start-up' : counted(stepsToTell(film).length, 'step');
}

/** What kind of failure it is, how short, and how reliable. */
export function factsOf(bug: ReportedBug): string[] {
  const rate = `${isFlaky(bug) ? 'Flaky: reproduced' : 'Reproduced'} ${bug.reproductions} of ${bug.tries}`;
  return [
    ORIGINS[bug.finding.origin],
    lengthInWords(bug) +
      ((bug.minimal && !isFlaky(bug)) || stepsToTell(bug.film).length < 2 ? '' : ', perhaps not the fewest'),
    bug.tries === 0 ? 'Not yet replayed' : rate,
  ];
}

/** The steps that a person needs: `Click Edit › Paste` already says to open the Edit menu. */
export function stepsToTell<Step extends ReportedStep>(film: Step[]): Step[] {
  return film.filter(
    ({ event, reaching }, index) => !(reaching && film[index + 1]?.event.startsWith(`${event}/`)),
  );
}

export function instructionsFor({ film }: ReportedBug): string[] {
  const steps = stepsToTell(film).map((step) => plainText(describeStep(step)));
  return steps.length > 0 ? steps : ['Start the program'];
}

/** Open bugs first; a toolkit's warnings after graver failures. */
export function inOrder(bugs: ReportedBug[]): ReportedBug[] {
  const rank = (bug: ReportedBug) => (isOpen(bug) ? Number(bug.finding.origin === 'critical') : 2);
  return bugs.toSorted((a, b) => rank(a) - rank(b) || a.id - b.id);
}

export function headlineOf({ bugs }: RunReport): string {
  const open = bugs.filter(isOpen).length;
  return open === 0 ? 'No bugs found' : `${counted(open, 'bug')} found`;
}

export function effortOf({ tests, events, seconds, coverage }: RunReport): string {
  const lines = coverage ? `, covering ${coveredCode(coverage)}` : '';
  return `${counted(tests, 'test')} and ${counted(events, 'input')} in ${Math.round(seconds)} s${lines}`;
}
