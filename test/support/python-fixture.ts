import { join } from 'node:path';
import { packageRoot } from '../../src-main/installation.ts';

/** The command for a script in `test/fixtures/`. Only the system's Python has the GTK and Qt bindings. */
export function pythonFixture(script: string, ...words: string[]) {
  return ['/usr/bin/python3', join(packageRoot, 'test', 'fixtures', script), ...words];
}
