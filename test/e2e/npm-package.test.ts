import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { buildApp } from '../../scripts/build-app.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { tempFolder } from '../support/temp-folder.ts';

it('starts the sample from the JavaScript that the packages hold, with no TypeScript to fall back on', () => {
  buildApp();
  const command = [
    join(packageRoot, 'scripts/packaging/rummage.js'),
    'doctor',
    '--store',
    'store.db',
    '--json',
  ];
  const printed = execFileSync(process.execPath, command, {
    cwd: tempFolder(),
    env: { ...process.env, NODE_OPTIONS: '--no-experimental-strip-types' },
    encoding: 'utf8',
  });
  expect(JSON.parse(printed).checks.at(-1)).toEqual({ name: 'Starting the sample', verdict: 'ok' });
});
