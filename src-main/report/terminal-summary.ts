import { checkRemarks } from './check-wording.ts';
import { plainText } from './plain-text.ts';
import { reachRemarks } from './reach-wording.ts';
import type { ReportedBug, RunReport } from './run-report.ts';
import {
  counted,
  describeNotRetried,
  effortOf,
  factsOf,
  headlineOf,
  inOrder,
  instructionsFor,
  needsAttention,
  placeOf,
  replayCommand,
  setUpOf,
  statusOf,
  titleOf,
} from './wording.ts';

/** A longer sequence is for the HTML report. */
const MAX_STEPS = 12;

/** Styles a text that is already safe, or leaves it as it is. */
export type Emphasis = (style: 'bold' | 'dim', text: string) => string;

function bugLines(bug: ReportedBug, emphasis: Emphasis): string[] {
  const heading = `Bug ${bug.id}  ${titleOf(bug.finding)}`;
  if (!needsAttention(bug)) return [emphasis('dim', `${heading} (${statusOf(bug).toLowerCase()})`)];
  const steps = instructionsFor(bug).map((step, index) => `  ${index + 1}. ${step}`);
  const place = placeOf(bug.finding);
  return [
    emphasis('bold', heading),
    ...(place ? [`  in ${place}`] : []),
    emphasis('dim', `  ${[statusOf(bug), ...factsOf(bug)].join(' · ')}`),
    ...(setUpOf(bug) ? [`  ${setUpOf(bug)}`] : []),
    ...(steps.length > MAX_STEPS ? ['  …', ...steps.slice(-MAX_STEPS)] : steps),
    ...(bug.replay ? [emphasis('dim', `  ${replayCommand(bug)}`)] : []),
  ];
}

export function terminalSummary(report: RunReport, emphasis: Emphasis = (_style, text) => text): string {
  const paragraphs = [
    ...inOrder(report.bugs).map((bug) => bugLines(bug, emphasis)),
    ...report.setApart.map(({ finding, explanation }) => [
      `Set apart: ${titleOf(finding)}`,
      `  ${plainText(explanation)}`,
    ]),
    ...report.notRetried.map((bug) => [describeNotRetried(bug)]),
    ...report.notices.map((notice) => [plainText(notice)]),
    checkRemarks(report.checks),
    report.advice?.length ? [`The report has advice on ${counted(report.advice.length, 'widget')}.`] : [],
    reachRemarks(report),
    ...report.verdict.gaps.map(({ explanation }) => [emphasis('bold', plainText(explanation))]),
    [`${emphasis('bold', headlineOf(report))}: ${effortOf(report)}.`],
  ];
  return (
    paragraphs
      .filter(({ length }) => length > 0)
      .map((lines) => lines.join('\n'))
      .join('\n\n') + '\n'
  );
}
