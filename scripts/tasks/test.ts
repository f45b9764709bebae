import { join } from 'node:path';
import { packageRoot } from '../../src-main/installation.ts';
import { handOver } from '../hand-over.ts';
import { setUpWithStudio } from '../set-up.ts';
import { TEST_NEEDS } from '../system-needs.ts';

export async function run(words: string[]): Promise<void> {
  await setUpWithStudio(TEST_NEEDS);
  const vitest = join(packageRoot, 'node_modules/vitest/vitest.mjs');
  process.exitCode = await handOver([process.execPath, vitest, 'run', ...words]);
}
