import { expect, onTestFinished, test, vi } from 'vitest';
import { javaFixture, workersFor } from '../support/java-fixture.ts';

test('a warm start skips the pause, and a failure is confirmed in a spare that did not', async () => {
  vi.spyOn(process, 'availableMemory').mockReturnValue(Infinity);
  const command = ['java', '-jar', javaFixture('slow-start', 'SlowStart')];
  const workers = workersFor(command, { setUp: [{ event: 'Log in' }] });
  onTestFinished(() => workers.close());
  const fail = (options = {}) => workers.run({ steps: [{ event: 'Fail' }], states: true, ...options });
  const started = (value) => ({ startState: { Status: { value } }, findings: [{ kind: 'exception' }] });

  expect(await fail()).toMatchObject({ warm: false, ...started('paused, logged in') });
  // Java can stop neither of its threads by an interrupt. The pause is cut short unless the machine stalls in it.
  await expect
    .poll(fail, { timeout: 60_000 })
    .toMatchObject({ warm: true, ...started('hurried, logged in') });
  const confirmation = await fail({ cold: true });
  expect(confirmation).toMatchObject({ warm: false, ...started('paused, logged in') });
  expect(confirmation.aheadMs).toBeGreaterThan(0);
});
