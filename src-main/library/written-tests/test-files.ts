import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { importFile } from '../../checks/import-file.ts';
import { placeIn } from '../../checks/place.ts';
import type { TestBody, TestOptions } from '../../checks/public-types.ts';
import { verdictOn } from '../../checks/run-check.ts';
import { UserError } from '../../model/user-error.ts';
import type { Overrides } from '../views/job.ts';
import { ProgramFailure, runTest } from './launch-app.ts';

interface WrittenTest {
  name: string;
  options: TestOptions;
  body: TestBody;
}

export interface TestOutcome {
  file: string;
  name: string;
  /** As for a replay file that should pass. */
  verdict: 'passed' | 'reproduced' | 'blocked';
  summary: string;
}

/** Has a list while Rummage itself imports a file of tests, which then go to no other runner. */
export const collector: { tests?: WrittenTest[] | undefined } = {};

async function testsIn(file: string): Promise<WrittenTest[]> {
  if (!existsSync(file)) throw new UserError(`There is no test at ${file}.`, 'Check the path.');
  const tests: WrittenTest[] = (collector.tests = []);
  try {
    await importFile(resolve(file));
  } catch (error) {
    throw new UserError(`${placeIn(error) ?? file}: ${String(error)}`, `Mend ${file}.`);
  } finally {
    collector.tests = undefined;
  }
  if (tests.length > 0) return tests;
  throw new UserError(`${file} has no test.`, 'Write one with the function "test" of "rummage/test".');
}

function outcomeOf(error: unknown, file: string): Pick<TestOutcome, 'verdict' | 'summary'> {
  if (error instanceof UserError) throw error;
  if (error instanceof ProgramFailure)
    return { verdict: 'reproduced', summary: `Failed: ${error.finding.message}` };
  const verdict = verdictOn(error, file);
  if (verdict.kind === 'violated')
    return { verdict: 'reproduced', summary: `Failed at ${verdict.place}: ${verdict.message}` };
  if (verdict.kind === 'passed-over') return { verdict: 'blocked', summary: verdict.obstacle };
  throw new UserError(verdict.mistake, `Mend ${file}.`);
}

/** Runs the tests in TypeScript files that the tester has named, one after another. */
export async function runTestFiles(
  files: string[],
  overrides: Overrides,
  signal: AbortSignal,
): Promise<TestOutcome[]> {
  const stopped = new Promise<never>((_, reject) =>
    signal.addEventListener('abort', () => reject(signal.reason as Error)),
  );
  stopped.catch(() => undefined);
  const outcomes: TestOutcome[] = [];
  for (const file of new Set(files)) {
    for (const { name, options, body } of await testsIn(file)) {
      signal.throwIfAborted();
      const { verdict, summary } = await runTest(
        options,
        (app) => Promise.race([body(app), stopped]),
        overrides,
      ).then(
        () => ({ verdict: 'passed', summary: 'Passed.' }) as const,
        (error: unknown) => outcomeOf(error, file),
      );
      outcomes.push({ file, name, verdict, summary: `${name}. ${summary}` });
    }
  }
  return outcomes;
}
