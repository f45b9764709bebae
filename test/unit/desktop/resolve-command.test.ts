import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { resolveCommand } from '../../../src-main/desktop/resolve-command.ts';
import { tempFolder } from '../../support/temp-folder.ts';

it('starts a jar with Java, and names one that is missing', () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'app.jar'), '');
  expect(resolveCommand(['app.jar', 'notes.txt'], folder, process.env.PATH)).toEqual([
    expect.stringMatching(/\/java$/),
    ...['-jar', 'app.jar', 'notes.txt'],
  ]);
  expect(() => resolveCommand(['other.jar'], folder, process.env.PATH)).toThrow(/"other.jar" was not found/);
});
