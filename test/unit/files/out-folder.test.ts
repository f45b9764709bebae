import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { clearBaseline, saveFrame } from '../../../src-main/files/baseline-folder.ts';
import { OutFolder } from '../../../src-main/files/out-folder.ts';
import { prepareFolder } from '../../../src-main/library/write-reports.ts';
import { tempFolder } from '../../support/temp-folder.ts';

/** How the files of Rummage 0.1 begin. */
const UNLISTED = {
  'report.html': '<!doctype html><title>shop: 1 bug found · Rummage</title>',
  'junit.xml': '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="Rummage" tests="1">',
  'report.md': '# 1 bug found in `shop`\n\n1,204 tests and 9,000 inputs in 40 s.\n',
  'coverage.lcov': 'SF:A.java\nFN:1,main\nFNDA:1,main\nFNF:1\nFNH:1\nBRF:0\nBRH:0\n',
  'learned-constraints.yaml': 'constraints:\n  # Confirmed. Paste was disabled until Copy.\n',
};

test.each(Object.keys(UNLISTED))(
  'a %s of the tester’s is refused up front, and one of an earlier version is not',
  (name) => {
    const folder = tempFolder();
    writeFileSync(join(folder, name), 'mine');
    expect(() => prepareFolder(folder)).toThrow(`would replace ${join(folder, name)}`);
    writeFileSync(join(folder, name), UNLISTED[name]);
    expect(readFileSync(prepareFolder(folder).write(name, 'new'), 'utf8')).toBe('new');
  },
);

test('a file is replaced or removed only while it is as it was written', () => {
  const folder = tempFolder();
  for (const text of ['first', 'second']) new OutFolder(folder).write('a/notes', text);
  appendFileSync(join(folder, 'a/notes'), ', with a remark');
  expect(() => new OutFolder(folder).write('a/notes', 'third')).toThrow(/has been changed/);
  new OutFolder(folder).remove('a/notes');
  expect(readFileSync(join(folder, 'a/notes'), 'utf8')).toBe('second, with a remark');
});

test('a link is not written through', () => {
  const folder = tempFolder();
  symlinkSync(join(folder, 'elsewhere'), join(folder, 'plan.csv'));
  expect(() => new OutFolder(folder).write('plan.csv', '')).toThrow(/did not write/);
  expect(existsSync(join(folder, 'elsewhere'))).toBe(false);
});

test('a new baseline replaces only an old one', () => {
  const folder = tempFolder();
  clearBaseline(folder);
  saveFrame(folder, btoa('a picture'));
  const mine = join(folder, 'baseline-frames', `${'0'.repeat(40)}.png`);
  writeFileSync(mine, 'mine');
  writeFileSync(join(folder, 'baseline.json'), '{"format":"rummage-baseline"}');
  clearBaseline(folder);
  expect(readdirSync(join(folder, 'baseline-frames'))).toEqual([basename(mine)]);
  writeFileSync(join(folder, 'baseline.json'), '{"speed":3}');
  expect(() => clearBaseline(folder)).toThrow(/did not write/);
});
