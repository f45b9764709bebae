// What a worker reports for each way in which a program can fail.
import { setTimeout } from 'node:timers/promises';
import { afterAll, describe, expect, test } from 'vitest';
import { causeOf, sameCause } from '../../src-main/bugs/cause.ts';
import { descendantsOf, isRunning, readProcessFile } from '../../src-main/desktop/process-table.ts';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { electronFixture } from '../support/electron-fixture.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';
import { pythonFixture } from '../support/python-fixture.ts';

const SWING = ['java', '-Xmx64m', '-jar', javaFixture('failures/swing', 'Failures')];
const GTK = pythonFixture('failures/gtk.py');
const HANG = { hangMs: 500 };

/** Steps are written `event` or `event=value`. */
function runner(command, settings = {}) {
  const workers = workersFor(command, settings);
  afterAll(() => workers.close());
  return (steps, options = {}) =>
    workers.run({
      steps: steps.map((step) => step.split('=')).map(([event, value]) => ({ event, value })),
      ...options,
    });
}

const ofSteps = ({ findings }) => findings.filter(({ after }) => after >= 0);
const texts = (findings) => findings.map(({ message }) => message.replace(/^.*?: /, ''));
const causeIn = (result) => causeOf(ofSteps(result)[0], result.performed);

describe.each([
  { name: 'Swing', command: SWING, toolkit: 'swing' },
  { name: 'GTK', command: GTK, toolkit: 'atspi' },
  { name: 'Electron', command: electronFixture('failures/electron'), toolkit: 'electron' },
])('$name', ({ command, toolkit }) => {
  const run = runner(command, { program: { toolkit } });

  test('goes on after what it survives, and is awaited when a step leaves work', async () => {
    const steps = ['Throw', 'Throw', 'Rest', 'Late'];
    // A test that shows new code does not wait.
    await run(steps, { lingerMs: 0 });
    const result = await run(steps, { failureFrame: true });
    expect(result).toMatchObject({ ended: 'completed', failureFrame: expect.any(String) });
    expect(texts(result.findings)).toEqual(['at the start', 'thrown', 'late']);
    expect(result.findings).toMatchObject([-1, 0, 3].map((after) => ({ origin: 'uncaught', after })));
  });

  test('exits with 143 by its own fault', async () => {
    const result = await run(['Exit', 'Rest']);
    expect(result).toMatchObject({ ended: 'failed', outcomes: ['done'] });
    expect(ofSteps(result)).toMatchObject([{ kind: 'exit', message: 'Exited with status 143' }]);
  });

  test('has two hangs in two loops that share a helper', async () => {
    const [poll, retry] = [await run(['Poll'], HANG), await run(['Retry'], HANG)];
    expect([poll.ended, ofSteps(poll)[0].kind]).toEqual(['failed', 'hang']);
    expect(sameCause(causeIn(poll), causeIn(retry))).toBe(false);
  });
});

describe('a Swing program', () => {
  const run = runner(SWING, { oracles: { ...DEFAULT_ORACLES, ignore: ['at the start', 'Failures\\.sync'] } });

  test('is restarted warm though it fails at every start', async () => {
    await run(['Rest']);
    expect(await run(['Beans'])).toMatchObject({
      warm: true,
      findings: [],
      suppressed: [{ after: -1, suppression: { reason: 'ignored' } }],
    });
  });

  test('has a wrapped exception named by its root cause', async () => {
    const { findings } = await run(['Wrap']);
    expect(findings).toMatchObject([{ message: 'java.lang.ArithmeticException: wrapped' }]);
  });

  test('fails in the tasks that it never reads, and not in those that it does', async () => {
    const lost = await run(['Lose tasks', 'Rest', 'Rest']);
    expect(texts(lost.findings).sort()).toEqual(['fork', 'future', 'pool', 'worker']);
    expect((await run(['Read tasks', 'Rest', 'Read kept', 'Read tasks'])).findings).toEqual([]);
  });

  test('is watched until a late failure comes', async () => {
    const { performed, findings } = await run(['Rest', 'Late'], { lingerMs: 60_000 });
    expect(performed.map(({ leftWork }) => leftWork)).toEqual([undefined, true]);
    expect(findings).toMatchObject([{ after: 1, delayMs: expect.any(Number) }]);
  });

  test('may refuse what the test typed, but not a file of its own', async () => {
    const { findings, suppressed } = await run(['Copies/type=many', 'Print', 'Manual']);
    expect(findings).toMatchObject([{ errorType: 'java.io.FileNotFoundException' }]);
    expect(suppressed.at(-1)).toMatchObject({ after: 1, suppression: { reason: 'refused-input' } });
  });

  test('is not blamed for a signal from outside, though its JVM then exits with 143', async () => {
    await run([]);
    const jvms = descendantsOf(process.pid).filter((id) => readProcessFile(id, 'comm') === 'java\n');
    expect(jvms).not.toEqual([]);
    const running = run(['Rest', 'Late'], { lingerMs: 60_000 });
    await setTimeout(700);
    for (const id of jvms.filter(isRunning)) process.kill(id, 'SIGTERM');
    expect(texts((await running).findings)).toEqual(['late']);
  });

  test('cannot go on when it is out of memory', async () => {
    expect(await run(['Exhaust', 'Rest'])).toMatchObject({
      ended: 'failed',
      findings: [{ exhausted: 'memory' }],
    });
  });

  test('has one hang when two widgets call one loop, and has failed even if that is ignored', async () => {
    const results = [await run(['Sync'], HANG), await run(['Sync again'], HANG)];
    expect(results).toMatchObject(Array(2).fill({ ended: 'failed', findings: [] }));
    expect(sameCause(...results.map(({ suppressed }) => causeOf(suppressed.at(-1))))).toBe(true);
  });
});

describe('a Python program', () => {
  const run = runner(GTK, { program: { toolkit: 'atspi' } });

  test('has what it catches told from what it does not', async () => {
    expect(ofSteps(await run(['Log', 'Manual'], { lingerMs: 0 }))).toMatchObject([
      { origin: 'printed', errorType: 'ValueError' },
      { origin: 'uncaught', errorType: 'FileNotFoundError' },
    ]);
  });
});
