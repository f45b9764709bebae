import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodeText } from '../../../src-main/files/decode-text.ts';
import { mineFolder } from '../../../src-main/mine/mine-folder.ts';
import { tempFolder } from '../../support/temp-folder.ts';

const TEXT = 'exclude:\n  - Löschen';

test('UTF-8 is read with or without a byte order mark', () => {
  expect([TEXT, `\uFEFF${TEXT}`].map((text) => decodeText(Buffer.from(text), 'a'))).toEqual([TEXT, TEXT]);
});

test.each([
  ['Latin-1', Buffer.from(TEXT, 'latin1'), 2],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), 1],
  ['UTF-16 with no mark', Buffer.from('exclude: a', 'utf16le'), 1],
])('%s is refused', (_name, bytes, line) => {
  expect(() => decodeText(bytes, 'a.yaml')).toThrow(`a.yaml is not UTF-8 text: line ${line}`);
});

test('Java source is read in the encoding that is named, and its bundles as Java reads them', async () => {
  const folder = tempFolder();
  const source = 'import javax.swing.*; class A { A(JPanel p) { p.add(new JButton("Löschen")); } }';
  writeFileSync(join(folder, 'A.java'), source, 'latin1');
  writeFileSync(join(folder, 'texts_de.properties'), 'delete=Löschen', 'latin1');
  await expect(mineFolder(folder)).rejects.toThrow(/A.java is not UTF-8/);
  await expect(mineFolder(folder, 'Klingon')).rejects.toThrow(/no encoding called/);
  expect(JSON.stringify((await mineFolder(folder, 'Cp1252')).report.dead)).toContain('Löschen');
});
