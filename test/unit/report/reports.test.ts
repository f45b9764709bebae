import * as fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { parseXml } from '../../support/parse-xml.ts';
import { htmlReport } from '../../../src-main/report/html-report.ts';
import { junitReport } from '../../../src-main/report/junit-report.ts';
import { markdownReport } from '../../../src-main/report/markdown-report.ts';
import { sarifReport } from '../../../src-main/report/sarif-report.ts';
import { terminalSummary } from '../../../src-main/report/terminal-summary.ts';

const PICTURE = PNG.sync.write(new PNG({ width: 8, height: 6 })).toString('base64');
const PIECES = [
  '<script>',
  '</pre>',
  '"',
  "'",
  '&amp;',
  ']]>',
  '`',
  '```',
  '\n',
  '\r',
  '# ',
  '![a](b)',
  '@all',
  '\x1b[2J',
  '\0',
  '\x9b',
  '\u202e',
  '\ud800',
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1 })
  .map((pieces) => `§${pieces.join('')}§`);

function reportWith(text) {
  const finding = { kind: 'exception', origin: 'uncaught', message: text, stack: text };
  const target = { x: 1, y: 2, width: 3, height: 4 };
  const bug = {
    ...{ id: 1, status: 'new', note: text, ignored: false, minimal: true, tries: 3, reproductions: 2 },
    ...{ finding, log: text, replay: text, startFrame: PICTURE, failureFrame: PICTURE },
    film: [
      { event: 'Edit', label: 'Edit', gesture: 'click', reaching: true, frame: PICTURE },
      { event: `Edit/${text}`, label: text, gesture: 'click', reaching: false, frame: PICTURE, target },
    ],
  };
  return {
    ...{ project: text, command: ['app', text], startedAt: 0, tests: 1200, events: 9000, seconds: 59.6 },
    bugs: [{ ...bug, id: 2, status: 'fixed' }, bug, { ...bug, id: 3, ignored: true }],
    verdict: { kind: 'failed', gaps: [{ reason: 'unsettled', explanation: text }] },
    setApart: [{ finding, reason: 'sandbox', explanation: `Steps: ${text}` }],
    notRetried: [{ bug: 4, message: text, reason: 'blocked', explanation: text }],
    reach: {
      found: 9,
      operated: 8,
      untested: [{ event: text, window: text, reason: 'no time' }],
      quits: [text],
      explored: true,
    },
    coverage: { lines: { covered: 1, total: 3 }, methods: { covered: 1, total: 2 } },
    partitions: [{ name: text, strength: 2, tuples: { covered: 1, feasible: 2, total: 3 } }],
    notices: [text],
    environment: { System: text },
  };
}

const plain = reportWith('§Paste§');
const forHostileText = (check) =>
  fc.assert(
    fc.property(hostile, (text) => void check(reportWith(text))),
    { seed: 1 },
  );
const tagsOf = (page) => page.replace(/"[^"]*"/g, '""').match(/<[^>]*>/g);

describe('the terminal summary', () => {
  it('says what to do', () => {
    const nothingElse = { setApart: [], notRetried: [], notices: [], verdict: { kind: 'failed', gaps: [] } };
    expect(terminalSummary({ ...plain, ...nothingElse, bugs: plain.bugs.slice(0, 2) })).toBe(
      [
        'Bug 1  §Paste§',
        '  New · Uncaught exception · 1 step · Flaky: reproduced 2 of 3',
        '  1. Click Edit › §Paste§',
        "  rummage replay '§Paste§'",
        '',
        'Bug 2  §Paste§ (fixed)',
        '',
        'Not tested: 1 event (1 no time).',
        'These events quit the program: §Paste§.',
        '',
        '1 bug found: 1,200 tests and 9,000 inputs in 60 s, operating 8 of 9 events and covering 33% of lines.\n',
      ].join('\n'),
    );
  });

  it('lets no text move the cursor or start a line', async () => {
    await forHostileText((report) => {
      expect(terminalSummary(report).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
      expect(terminalSummary(report).split('\n')).toHaveLength(terminalSummary(plain).split('\n').length);
    });
  });
});

describe('the SARIF report', () => {
  it('puts an open bug on its line, suppresses an ignored one and leaves out a fixed one', () => {
    const [fixed, open, ignored] = plain.bugs;
    const bugs = [fixed, { ...open, place: { file: 'src/my app/Till.java', line: 7 } }, ignored];
    const [{ results }] = JSON.parse(sarifReport({ ...plain, bugs }, 'rummage.yaml')).runs;
    const at = (uri, startLine) => [
      { physicalLocation: { artifactLocation: { uri }, region: { startLine } } },
    ];
    expect(results).toMatchObject([
      { level: 'error', locations: at('src/my%20app/Till.java', 7), suppressions: [] },
      { level: 'note', locations: at('rummage.yaml', 1), suppressions: [{ kind: 'external' }] },
    ]);
  });

  it('lets no text make a link', async () => {
    await forHostileText((report) => {
      const [{ results }] = JSON.parse(sarifReport(report, 'rummage.yaml')).runs;
      expect(results[0].message.text).not.toMatch(/(?<!\\)[[\]]/);
    });
  });
});

describe('the HTML report', () => {
  it('marks the target on the screen before its step, and needs no other file', () => {
    const page = htmlReport(plain);
    expect(page).toMatch(/viewBox="0 0 8 6"[^]*<rect\s+x="1"\s+y="2"\s+width="3"\s+height="4"/);
    expect(page).not.toMatch(/<script|(src|href)="(?!#|data:)/);
  });

  it('has the same elements whatever the text', async () => {
    await forHostileText((report) => expect(tagsOf(htmlReport(report))).toEqual(tagsOf(htmlReport(plain))));
  });
});

describe('the JUnit report', () => {
  const parse = (report) => parseXml(junitReport(report));

  it('fails for open bugs, and has an error for a gap in the run', () => {
    expect(parse(plain).testsuites.testsuite).toMatchObject({
      tests: '6',
      failures: '1',
      errors: '1',
      skipped: '3',
    });
  });

  it('is well-formed whatever the text, which it keeps', async () => {
    await forHostileText((report) => expect(parse(report).testsuites.testsuite.testcase).toHaveLength(6));
    const text = `<a b="c">&amp;']]>`;
    expect(parse(reportWith(text)).testsuites.testsuite.testcase[1].failure.message).toBe(text);
  });
});

it("keeps all of the program's text inside code in Markdown", async () => {
  await forHostileText((report) => {
    const prose = markdownReport(report)
      .replace(/^(`{3,})text\n[^]*?\n\1$/gm, '')
      .replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, '');
    expect(prose).not.toMatch(/[§<@[`]/);
  });
});

it('shows in Markdown what the program printed before it failed, and the stack only once', () => {
  const bugs = plain.bugs.map((bug) => ({ ...bug, log: 'warning: no layer\n§Paste§\n' }));
  expect(markdownReport({ ...plain, bugs })).toContain('```text\nwarning: no layer\n```');
});
