import { join } from 'node:path';
import { packageRoot } from '../../src-main/installation.ts';
import { handOver } from '../hand-over.ts';
import { setUpWithStudio } from '../set-up.ts';
import { TEST_NEEDS } from '../system-needs.ts';

/** With the long tests, CI would pass its 15 minutes on a slow machine. */
const USUAL = ['--project', 'unit', '--project', 'e2e'];

export async function run(words: string[]): Promise<void> {
  await setUpWithStudio(TEST_NEEDS);
  const vitest = join(packageRoot, 'node_modules/vitest/vitest.mjs');
  process.exitCode = await handOver([process.execPath, vitest, 'run', ...(words.length > 0 ? words : USUAL)]);
}
