import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stockFilesFor } from '../../../src-main/drive/stock-files.ts';
import { programOf } from '../../../src-main/library/program-of.ts';
import { readDocuments } from '../../../src-main/files/read-documents.ts';
import { NO_GRANTS } from '../../../src-main/model/program.ts';
import { tempFolder } from '../../support/temp-folder.ts';

test("a design's documents become fixtures, and no stock document hides one of the tester's files", () => {
  const folder = tempFolder();
  mkdirSync(join(folder, 'docs/parts'), { recursive: true });
  const files = [
    'docs/plan.ods',
    'docs/parts/sample.png',
    'docs/.DS_Store',
    'docs/~$plan.ods',
    'docs/sample.db',
    'sample.csv',
  ];
  for (const path of files) writeFileSync(join(folder, path), 'x');
  const target = { command: ['x'], environment: {}, fixtures: [], grants: NO_GRANTS, documents: 'docs' };
  const program = programOf(target, folder);
  expect(program.fixtures.map(({ path }) => path)).toEqual(['parts/sample.png', 'plan.ods', 'sample.db']);
  const stock = stockFilesFor(program).map(({ path }) => path);
  expect(['sample.png', 'sample.db', 'sample.csv'].filter((path) => stock.includes(path))).toEqual([
    'sample.png',
  ]);
});

test('a folder with no documents, or too many, is refused', () => {
  const folder = tempFolder();
  expect(() => readDocuments(folder)).toThrow('has no files');
  for (let count = 0; count <= 100; count++) writeFileSync(join(folder, `${count}.txt`), '');
  expect(() => readDocuments(folder)).toThrow('over the limit');
});
