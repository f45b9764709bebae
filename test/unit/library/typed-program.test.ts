import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import * as shlex from 'shlex';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readTypedProgram } from '../../../src-main/library/typed-program.ts';
import { tempFolder } from '../../support/temp-folder.ts';

let home: string;
const commandOf = (command: string) => readTypedProgram({ command, folder: '~' }).command;

beforeEach(() => {
  home = tempFolder();
  vi.stubEnv('HOME', home);
  mkdirSync(join(home, 'My Apps'));
  for (const name of ['my paint.jar', "Ann's editor"]) writeFileSync(join(home, 'My Apps', name), '');
});
afterEach(() => vi.unstubAllEnvs());

test.each([
  ['"/opt/My App/app.JAR" --safe', ['java', '-jar', '/opt/My App/app.JAR', '--safe']],
  ['  jedit  -noserver ', ['jedit', '-noserver']],
  ['HOME/My Apps/my paint.jar', ['java', '-jar', 'HOME/My Apps/my paint.jar']],
  ['java -jar ~/My Apps/my paint.jar a b', ['java', '-jar', 'HOME/My Apps/my paint.jar', 'a', 'b']],
  ["~/My Apps/Ann's editor", ["HOME/My Apps/Ann's editor"]],
])('reads the command %s', (typed, words) => {
  expect(commandOf(typed.replace('HOME', home))).toEqual(words.map((word) => word.replace('HOME', home)));
});

test('reads back any command that it showed', async () => {
  await fc.assert(
    fc.property(fc.array(fc.string({ unit: 'grapheme' })), (rest) => {
      expect(commandOf(shlex.join(['app', ...rest]))).toEqual(['app', ...rest]);
    }),
    { seed: 1 },
  );
});

test('finds folders from the home, and refuses those that are not there', () => {
  const typed = { command: 'app', folder: '~/My Apps', source: '~' };
  expect(readTypedProgram(typed).folder).toBe(join(home, 'My Apps'));
  expect(() => readTypedProgram({ ...typed, folder: '~/none' })).toThrow(/none is not a folder/);
  expect(() => readTypedProgram({ ...typed, source: 'none' })).toThrow(/source folder/);
  expect(() => commandOf('java -jar "still typ')).toThrow(/quote/);
});
