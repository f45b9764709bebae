import { join } from 'node:path';
import { electronRuntime } from '../../scripts/electron-runtime.ts';
import { packageRoot } from '../../src-main/installation.ts';

export function fixtureFolder(name: string) {
  return join(packageRoot, 'test', 'fixtures', name);
}

/** The command for an Electron program in `test/fixtures/`. */
export function electronFixture(name: string) {
  return [electronRuntime().executable, fixtureFolder(name)];
}
