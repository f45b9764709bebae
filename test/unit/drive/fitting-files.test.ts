import { expect, test } from 'vitest';
import { fittingFiles } from '../../../src-main/drive/fitting-files.ts';
import { stockFilesFor } from '../../../src-main/drive/stock-files.ts';
import { programFrom } from '../../../src-main/model/program.ts';

const stock = stockFilesFor(programFrom(['editor'], import.meta.dirname))
  .map(({ path }) => path)
  .filter((path) => !path.startsWith('~'));
const SAVED = 'saved-1f.plan data:AAAA';

function offered({ names = [], passes = [], title = 'Open', testers = [], saved = [] }) {
  return fittingFiles({ testers, stock, saved }, { names, passes }, title);
}

test.each([
  [{ names: ['Bilder (*.gif *.jpeg)'] }, 'sample.jpg'],
  [{ names: ['Tabellen'], passes: ['sample.csv', 'sample.ods', 'docs'] }, 'sample.ods'],
  [{ names: ['All files'], title: 'Choose a database' }, 'sample.db'],
  [{ names: ['All files', 'HTML'], passes: stock }, 'sample.txt'],
  [{ names: ['Plans (*.plan)'], saved: [SAVED] }, SAVED],
  [{ names: ['Images'], testers: ['notes.txt'] }, 'sample.png'],
  [{ names: ['Images'], testers: ['notes.txt', 'logo.gif'] }, 'logo.gif'],
  [{ testers: ['notes.txt'] }, 'notes.txt'],
])('for %j, the first file is %s', (dialog, first) => {
  expect(offered(dialog)[0]).toBe(first);
});

test("the tester's files and the bad input are always on offer", () => {
  expect(offered({ names: ['*.wav'], testers: ['a.txt'] })).toEqual([
    'sample.wav',
    'a.txt',
    'sample.txt',
    'empty.txt',
  ]);
});
