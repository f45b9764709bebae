import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadProgram } from '../../../src-main/library/loaded-project.ts';
import { tempFolder } from '../../support/temp-folder.ts';

it('keeps the design’s folder for another command, whose paths start from where it was typed', () => {
  const folder = tempFolder();
  for (const name of ['data', 'lib']) mkdirSync(join(folder, name));
  writeFileSync(join(folder, 'new.jar'), '');
  writeFileSync(join(folder, 'd.yaml'), 'target: { command: [java, -jar, old.jar], folder: data }');
  const command = ['java', '-cp', 'new.jar:lib/*', '-Dmode=fast', 'Main'];
  expect(loadProgram(join(folder, 'd.yaml'), { program: { command, folder } })).toMatchObject({
    folder: join(folder, 'data'),
    command: command.with(2, `${folder}/new.jar:${folder}/lib/*`),
  });
});
