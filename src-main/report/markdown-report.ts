import { plainLines, plainText } from './plain-text.ts';
import { type ReportedBug, type RunReport, isOpen } from './run-report.ts';
import { shellLine } from './shell-line.ts';
import { effortOf, factsOf, headlineOf, inOrder, instructionsFor, statusOf, titleOf } from './wording.ts';

/** Trackers refuse long texts, and the end of a stack is the toolkit's. */
const STACK_LINES = 40;

function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

/** Only in a code span are links, mentions and issue numbers inert too. */
function span(text: string): string {
  const fence = fenceFor(text, 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : `\`${text || ' '}\``;
}

function block(text: string): string {
  const lines = plainLines(text).trimEnd().split('\n');
  const shown = lines.length > STACK_LINES ? [...lines.slice(0, STACK_LINES), '…'] : lines;
  const fence = fenceFor(text, 3);
  return [`${fence}text`, ...shown, fence].join('\n');
}

function instruction(text: string): string {
  return /^[\p{L}\d ›,%()+"-]*$/u.test(text) ? text : span(text);
}

/** One bug, to paste in a tracker. */
export function markdownBug(bug: ReportedBug, command: string[]): string {
  const { finding, note, replay } = bug;
  const steps = instructionsFor(bug).map((step, index) => `${index + 1}. ${instruction(step)}`);
  const paragraphs = [
    `## ${span(titleOf(finding))}`,
    [statusOf(bug), ...factsOf(bug)].join(' · '),
    note && block(note),
    `With ${span(shellLine(command))}:`,
    steps.join('\n'),
    finding.stack && block(finding.stack),
    replay && `To replay it: ${span(shellLine(['rummage', 'replay', replay]))}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n') + '\n';
}

export function markdownReport(report: RunReport): string {
  const bugs = inOrder(report.bugs);
  const list = (heading: string, items: string[]) =>
    items.length > 0 ? [`## ${heading}\n\n${items.map((item) => `- ${item}\n`).join('')}`] : [];
  return [
    `# ${headlineOf(report)} in ${span(plainText(report.project))}\n\n${effortOf(report)}.\n`,
    ...bugs.filter(isOpen).map((bug) => markdownBug(bug, report.command)),
    ...list(
      'Fixed or ignored',
      bugs.filter((bug) => !isOpen(bug)).map((bug) => `${statusOf(bug)}: ${span(titleOf(bug.finding))}`),
    ),
    ...list(
      'Set apart',
      report.setApart.map(
        (finding) => `${span(titleOf(finding))} ${span(plainText(finding.suppression?.explanation ?? ''))}`,
      ),
    ),
    ...list(
      'Notices',
      report.notices.map((notice) => span(plainText(notice))),
    ),
  ].join('\n');
}
