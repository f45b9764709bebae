import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { placeOf } from '../../../src-main/report/wording.ts';
import { completeFinding } from '../../../src-main/stacks/stack.ts';
import { rummage } from '../../support/rummage.ts';

/** The confirmed crashes and uncaught exceptions of plain `rummage test` from an empty store. */
export async function crashesOf(command: string, seconds: number, seed: number) {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'rummage-native-'));
  const options = ['--json', '--budget', `${seconds}s`, '--seed', String(seed)];
  const { json, stderr } = await rummage(folder.path, 'test', ...options, '--', command);
  if (!json?.failures) return ['–', '–', json?.error?.message ?? stderr.slice(-200)];
  const crashes = json.failures.filter(
    ({ origin, reproductions }) => reproductions > 0 && ['process', 'uncaught'].includes(origin),
  );
  const names = crashes.map(
    (crash) => `${crash.message} in ${placeOf(completeFinding(crash)) || 'a library'}`,
  );
  return [crashes.length, crashes.filter(({ minimal }) => minimal).length, names.join('; ')];
}
