import { checkRemarks, describeAdvice } from './check-wording.ts';
import { plainLines, plainText } from './plain-text.ts';
import { reachRemarks, REMEDIES, untestedGroups } from './reach-wording.ts';
import type { ReportedBug, RunReport } from './run-report.ts';
import { shellLine } from './shell-line.ts';
import {
  describeNotRetried,
  effortOf,
  factsOf,
  headlineOf,
  inOrder,
  instructionsFor,
  needsAttention,
  replayCommand,
  setUpOf,
  statusOf,
  titleOf,
} from './wording.ts';

/** Trackers refuse long texts, and the end of a stack is the toolkit's. */
const STACK_LINES = 40;
const LOG_LINES = 20;
const REACH_GROUPS = 20;
const REACH_NAMES = 8;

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

/** The last lines of the program's output, without those that the stack shows. */
function warningsBefore({ log, finding }: ReportedBug): string {
  const shown = new Set(finding.stack.split('\n').map((line) => line.trim()));
  const lines = plainLines(log)
    .split('\n')
    .filter((line) => line.trim() !== '' && !shown.has(line.trim()));
  return lines.slice(-LOG_LINES).join('\n');
}

/** One bug, to paste in a tracker. */
export function markdownBug(bug: ReportedBug, command: string[]): string {
  const { finding, note, replay } = bug;
  const steps = instructionsFor(bug).map((step, index) => `${index + 1}. ${instruction(step)}`);
  const warnings = warningsBefore(bug);
  const paragraphs = [
    `## ${span(titleOf(finding))}`,
    [statusOf(bug), ...factsOf(bug)].join(' · '),
    note && block(note),
    `With ${span(shellLine(command))}:`,
    setUpOf(bug) && span(setUpOf(bug)),
    steps.join('\n'),
    finding.stack && block(finding.stack),
    warnings && `What it printed before:\n\n${block(warnings)}`,
    replay && `To replay it: ${span(replayCommand(bug))}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n') + '\n';
}

function reachItems(report: RunReport): string[] {
  const groups = untestedGroups(report.reach)
    .slice(0, REACH_GROUPS)
    .map(({ window, reason, events }) => {
      const names =
        events.slice(0, REACH_NAMES).map(span).join(', ') + (events.length > REACH_NAMES ? ', …' : '');
      return `${span(window)}, ${reason}: ${names}. ${REMEDIES[reason]}`;
    });
  return [...reachRemarks(report).map(span), ...groups];
}

export function markdownReport(report: RunReport): string {
  const bugs = inOrder(report.bugs);
  const list = (heading: string, items: string[]) =>
    items.length > 0 ? [`## ${heading}\n\n${items.map((item) => `- ${item}\n`).join('')}`] : [];
  return [
    `# ${headlineOf(report)} in ${span(plainText(report.project))}\n\n${effortOf(report)}.\n`,
    ...list(
      'Why the run cannot pass',
      report.verdict.gaps.map(({ explanation }) => span(plainText(explanation))),
    ),
    ...bugs.filter(needsAttention).map((bug) => markdownBug(bug, report.command)),
    ...list(
      'Fixed or ignored',
      bugs
        .filter((bug) => !needsAttention(bug))
        .map((bug) => `${statusOf(bug)}: ${span(titleOf(bug.finding))}`),
    ),
    ...list(
      'Not retried',
      report.notRetried.map((bug) => span(describeNotRetried(bug))),
    ),
    ...list(
      'Set apart',
      report.setApart.map(
        ({ finding, explanation }) => `${span(titleOf(finding))} ${span(plainText(explanation))}`,
      ),
    ),
    ...list('Properties', checkRemarks(report.checks).map(span)),
    ...list('Advice', (report.advice ?? []).map(describeAdvice).map(span)),
    ...list('Reach', reachItems(report)),
    ...list(
      'Notices',
      report.notices.map((notice) => span(plainText(notice))),
    ),
  ].join('\n');
}
