import { plainLines, plainText } from './plain-text.ts';
import { type ReportedBug, type RunReport, isOpen } from './run-report.ts';
import { shellLine } from './shell-line.ts';
import { effortOf, factsOf, inOrder, instructionsFor, titleOf } from './wording.ts';
import { writeXml } from './write-xml.ts';

function outcomeOf(bug: ReportedBug): object {
  if (bug.ignored) return { skipped: { '@message': plainText(bug.note || 'Ignored') } };
  if (!isOpen(bug)) return {};
  const details = [
    factsOf(bug).join(' · '),
    ...instructionsFor(bug).map((step, index) => `${index + 1}. ${step}`),
    ...(bug.replay ? [shellLine(['rummage', 'replay', bug.replay])] : []),
    '',
    plainLines(bug.finding.stack),
  ];
  return {
    failure: { '@message': titleOf(bug.finding), '@type': bug.finding.kind, '#text': details.join('\n') },
    'system-out': plainLines(bug.log),
  };
}

/** A test case for each bug, so that CI follows bugs from build to build, and one for the run itself. */
export function junitReport(report: RunReport): string {
  const name = plainText(report.project);
  const time = report.seconds.toFixed(3);
  const testCase = (title: string, body: object) => ({ '@classname': name, '@name': title, ...body });
  const cases = [
    testCase('Generated tests ran', { '@time': time, 'system-out': effortOf(report) }),
    ...inOrder(report.bugs).map((bug) => testCase(`Bug ${bug.id}: ${titleOf(bug.finding)}`, outcomeOf(bug))),
    ...report.setApart.map((finding) =>
      testCase(`Set apart: ${titleOf(finding)}`, {
        skipped: { '@message': plainText(finding.suppression?.explanation ?? '') },
      }),
    ),
  ];
  const totals = {
    '@tests': cases.length,
    '@failures': cases.filter((each) => 'failure' in each).length,
    '@errors': 0,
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
