import { expect, onTestFinished, test } from 'vitest';
import { NO_GRANTS } from '../../src-main/model/program.ts';
import { javaFixture, workersFor } from '../support/java-fixture.ts';

const jar = javaFixture('attaching', 'Attaching');
const steps = (...events: string[]) => ({ steps: events.map((event) => ({ event })) });

function start(words: string[], settings = {}) {
  const workers = workersFor(['java', ...words], settings);
  onTestFinished(() => workers.close());
  return workers;
}

test.each([
  ['that the program installs', ['-jar', jar, 'Guarded']],
  ['from the command line', ['-Djava.security.manager', '-jar', jar, 'Plain']],
])('a security manager %s lets the probe work', async (_, words) => {
  const { findings, suppressed, hits } = await start(words, { coverage: true }).run(steps('Fail'));
  expect(findings).toMatchObject([{ message: expect.stringContaining('NumberFormatException') }]);
  expect(suppressed).toEqual([]);
  expect(hits).not.toEqual([]);
});

test.each([
  ['in the sandbox', NO_GRANTS],
  ['without it', { ...NO_GRANTS, unconfined: true }],
])('a child process has its window tested, %s', async (_, grants) => {
  const workers = start(['-jar', jar, 'Parent'], { program: { grants } });
  const result = await workers.run(steps('Spawn', 'Child/Fail', 'Child/close', 'Fail'));
  expect(result.outcomes).toEqual(['done', 'done', 'done', 'done']);
  expect(result.performed[0].effects.opened).toEqual(['Child']);
  expect(result.findings[0]).toMatchObject({ after: 1, message: expect.stringContaining('"Child"') });
});

test('a stock dialog has the same language after a warm restart', async () => {
  const workers = start(['-jar', jar, 'German']);
  const [cold, warm] = [await workers.run(steps('Ask')), await workers.run(steps('Ask'))];
  expect(warm.warm).toBe(true);
  expect(warm.performed[0].effects.appeared).toEqual(cold.performed[0].effects.appeared);
  expect(cold.performed[0].effects.opened).toEqual(['Option auswählen']);
});
