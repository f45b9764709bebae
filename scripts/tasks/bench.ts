import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packageRoot } from '../../src-main/installation.ts';
import { UserError } from '../../src-main/model/user-error.ts';
import { handOver } from '../hand-over.ts';
import { setUpWithStudio } from '../set-up.ts';
import { BENCH_NEEDS, TEST_NEEDS } from '../system-needs.ts';

const FOLDER = join(packageRoot, 'test/bench');

/** Runs the named benchmarks, or all, one at a time. Options such as `--quick` go to each. */
export async function run(words: string[]): Promise<void> {
  const all = readdirSync(FOLDER)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => basename(file, '.ts'));
  const options = words.filter((word) => word.startsWith('-'));
  const named = words.filter((word) => !word.startsWith('-'));
  const unknown = named.find((name) => !all.includes(name));
  if (unknown !== undefined)
    throw new UserError(`There is no benchmark "${unknown}".`, `Choose from: ${all.join(', ')}.`);

  await setUpWithStudio([...TEST_NEEDS, ...BENCH_NEEDS]);
  for (const name of named.length > 0 ? named : all) {
    console.log(`\n## ${name}\n`);
    const status = await handOver([process.execPath, join(FOLDER, `${name}.ts`), ...options]);
    if (status === 0) continue;
    process.exitCode = status;
    return;
  }
}
