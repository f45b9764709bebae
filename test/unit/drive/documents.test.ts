import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Documents } from '../../../src-main/drive/documents.ts';
import { Namer } from '../../../src-main/drive/namer.ts';
import { WorkFolder } from '../../../src-main/drive/work-folder.ts';
import { tempFolder } from '../../support/temp-folder.ts';

const bounds = { x: 0, y: 0, width: 100, height: 100 };

function view({ title = 'Editor', enabled = false }) {
  const children = [{ handle: 1, role: 'button', name: 'Crop', type: '', enabled, bounds, children: [] }];
  return new Namer().view({ windows: [{ handle: 0, kind: 'frame', title, type: '', bounds, children }] });
}

function withFiles(files: Record<string, string>) {
  const work = tempFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(work, name), text);
  const documents = new Documents([{ path: 'plan.png', base64: btoa('plan') }], []);
  return { documents, folder: new WorkFolder({ inside: { work }, outside: { work } }) };
}

test.each([
  [{ title: 'plan - Editor' }, 'plan', true],
  [{ enabled: true }, 'plan', true],
  [{}, 'plan', false],
  [{ title: 'plan - Editor' }, 'saved over', false],
])('after %j, with "%s" in the file, whether it has opened is %s', (after, content, expected) => {
  const { documents, folder } = withFiles({ 'plan.png': content });
  expect(documents.hasOpened('plan.png', view({}), view(after), folder)).toBe(expected);
});

test('a saved file is kept, but not the journal or the lock beside it', () => {
  const { documents, folder } = withFiles({ 'new.db': 'rows', 'new.db-journal': 'x', '.lock': 'x' });
  documents.collect(
    ['new.db', '.'].map((value) => ({ gesture: 'choose-file', value })),
    folder,
  );
  const saved = documents.choicesFor({ window: { title: '' } }).filter((value) => value.startsWith('saved-'));
  expect(saved).toEqual([expect.stringMatching(/^saved-\w+\.db data:/)]);
});
