import type { TestApp, TestBody, TestOptions } from '../checks/public-types.ts';
import { launchApp, runTest } from '../library/written-tests/launch-app.ts';
import { collector } from '../library/written-tests/test-files.ts';

export { expect } from 'expect';
export type { TestApp, TestBody, TestOptions };

interface Runner {
  test(name: string, options: { timeout: number }, body: () => Promise<void>): unknown;
}

/** Rummage bounds every wait itself, so a runner's own few seconds must not cut a slow start short. */
const TIMEOUT_MS = 600_000;

const runner = (await import(process.env.VITEST && !collector.tests ? 'vitest' : 'node:test')) as Runner;

/** A test on a fresh start of the program. It runs with `rummage replay`, under Vitest and under `node --test`. */
export function test(name: string, options: TestOptions, body: TestBody): void {
  if (collector.tests) collector.tests.push({ name, options, body });
  else runner.test(name, { timeout: TIMEOUT_MS }, () => runTest(options, body));
}

/** Starts the program on a private display, for a test of any other runner. Close it at the end. */
export function launch(options: TestOptions): Promise<TestApp> {
  return launchApp(options);
}
