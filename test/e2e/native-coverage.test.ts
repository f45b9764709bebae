// Coverage of programs in C and Python, as they are shipped.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CodeCoverage } from '../../src-main/coverage/code-coverage.ts';
import { openCoverageAnalyzer } from '../../src-main/workers/open-coverage-analyzer.ts';
import { cFixture } from '../support/c-fixture.ts';
import { workersFor } from '../support/java-fixture.ts';
import { pythonFixture } from '../support/python-fixture.ts';

/** Runs each list of events as a test, and gives the last result with the coverage of all. */
async function cover(command, ...tests) {
  const workers = workersFor(command, { coverage: true, program: { toolkit: 'atspi' } });
  try {
    const results = [];
    for (const events of tests)
      results.push(await workers.run({ steps: events.map((event) => ({ event })), cold: true }));
    const coverage = new CodeCoverage(openCoverageAnalyzer(await workers.describe()));
    coverage.add(results.flatMap(({ hits }) => hits));
    return { result: results.at(-1), files: await coverage.files() };
  } finally {
    await workers.close();
  }
}

const ran = ({ methods }) => methods.filter(({ covered }) => covered).map(({ name }) => name);

function hasRun({ file, lines }, text) {
  const number =
    readFileSync(file, 'utf8')
      .split('\n')
      .findIndex((line) => line.includes(text)) + 1;
  return lines.find(({ line }) => line === number).covered;
}

test('a stripped program tells the step that ran each function, even in a thread that blocks signals', async () => {
  const command = cFixture('native/ledger.c', 'covered-stripped', '-s');
  const { result, files } = await cover(command, [], ['Deposit', 'Deposit', 'Behave']);
  expect(result).toMatchObject({ ended: 'completed', findings: [], suppressed: [], notices: [] });
  expect(result.hits.map(({ after }) => after)).toEqual([-1, 0, 2]);
  expect(files).toMatchObject([{ file: 'ledger', lines: [] }]);
  const { covered, total } = files[0].totals.methods;
  expect(covered).toBeGreaterThanOrEqual(6);
  expect(total - covered).toBeGreaterThanOrEqual(10);
});

test('a program with debug information has lines, up to the one that crashes', async () => {
  const { files } = await cover(cFixture('native/ledger.c', 'covered-debug', '-g'), [], ['Deposit', 'Jump']);
  expect(files.map(ran)).toEqual([['jump', 'deposit', 'main']]);
  expect(['missing();', 'pthread_join'].map((text) => hasRun(files[0], text))).toEqual([true, false]);
});

test("a Python program has functions and lines, and none of its toolkit's", async () => {
  const { result, files } = await cover(pythonFixture('native/dialogs.py'), ['Print']);
  expect(result.hits.map(({ after }) => after)).toEqual([-1, 0]);
  expect(files.map(ran)).toEqual([['ask', 'show']]);
  expect(['dialog.run()', 'dialog.destroy()'].map((text) => hasRun(files[0], text))).toEqual([true, false]);
});
