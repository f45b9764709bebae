import { pathToFileURL } from 'node:url';
import { entryPoint } from '../../src-main/installation.ts';

/** These start no program, so they need nothing beyond the npm packages. */
const SELF_CONTAINED = ['array', 'mine', 'init', 'schema', 'help', '--help', '-h', '--version', '-V'];

export async function run(words: string[]): Promise<void> {
  if (!SELF_CONTAINED.includes(words[0] ?? 'help')) await (await import('../set-up.ts')).setUp();
  // npm has moved to the checkout, but the tester's paths start from where they typed the command.
  process.chdir(process.env.INIT_CWD ?? '.');
  const main = entryPoint('cli/main');
  process.argv = [process.execPath, main, ...words];
  await import(pathToFileURL(main).href);
}
