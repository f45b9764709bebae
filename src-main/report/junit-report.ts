import { isIgnored, isOpen } from '../bugs/status.ts';
import { checkRemarks } from './check-wording.ts';
import { plainLines, plainText } from './plain-text.ts';
import { reachRemarks } from './reach-wording.ts';
import type { ReportedBug, RunReport } from './run-report.ts';
import { shellLine } from './shell-line.ts';
import {
  describeNotRetried,
  effortOf,
  factsOf,
  inOrder,
  instructionsFor,
  needsAttention,
  replayCommand,
  setUpOf,
  titleOf,
} from './wording.ts';
import { writeXml } from './write-xml.ts';

function outcomeOf(bug: ReportedBug): object {
  if (isIgnored(bug)) return { skipped: { '@message': plainText(bug.note || 'Ignored') } };
  if (!needsAttention(bug)) return {};
  const details = [
    factsOf(bug).join(' · '),
    ...(setUpOf(bug) ? [setUpOf(bug)] : []),
    ...instructionsFor(bug).map((step, index) => `${index + 1}. ${step}`),
    ...(bug.replay ? [replayCommand(bug)] : []),
    '',
    plainLines(bug.finding.stack),
  ];
  return {
    [isOpen(bug) ? 'failure' : 'error']: {
      '@message': titleOf(bug.finding),
      '@type': bug.finding.kind,
      '#text': details.join('\n'),
    },
    'system-out': plainLines(bug.log),
  };
}

function runOutcomeOf(report: RunReport): object {
  const { verdict } = report;
  const reasons = plainText(verdict.gaps.map(({ explanation }) => explanation).join(' '));
  return {
    ...(verdict.gaps.length > 0 && {
      error: { '@message': reasons, '@type': 'no-verdict', '#text': reasons },
    }),
    'system-out': [effortOf(report), ...checkRemarks(report.checks), ...reachRemarks(report)].join('\n'),
  };
}

/** A test case for each bug, so that CI follows bugs from build to build, and one for the run itself. */
export function junitReport(report: RunReport): string {
  const name = plainText(report.project);
  const time = report.seconds.toFixed(3);
  const testCase = (title: string, body: object) => ({ '@classname': name, '@name': title, ...body });
  const cases = [
    testCase('Generated tests ran', { '@time': time, ...runOutcomeOf(report) }),
    ...inOrder(report.bugs).map((bug) => testCase(`Bug ${bug.id}: ${titleOf(bug.finding)}`, outcomeOf(bug))),
    ...report.notRetried.map((bug) =>
      testCase(`Bug ${bug.bug}: ${titleOf(bug)}`, { skipped: { '@message': describeNotRetried(bug) } }),
    ),
    ...report.setApart.map(({ finding, explanation }) =>
      testCase(`Set apart: ${titleOf(finding)}`, { skipped: { '@message': plainText(explanation) } }),
    ),
  ];
  const totals = {
    '@tests': cases.length,
    '@failures': cases.filter((each) => 'failure' in each).length,
    '@errors': cases.filter((each) => 'error' in each).length,
    '@time': time,
  };
  const property = Object.entries({ Command: shellLine(report.command), ...report.environment }).map(
    ([key, value]) => ({ '@name': key, '@value': plainText(value) }),
  );
  return writeXml('testsuites', {
    '@name': 'Rummage',
    ...totals,
    testsuite: {
      '@name': name,
      ...totals,
      '@skipped': cases.filter((each) => 'skipped' in each).length,
      '@timestamp': new Date(report.startedAt).toISOString().slice(0, 19),
      properties: { property },
      testcase: cases,
    },
  });
}
