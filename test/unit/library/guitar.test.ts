import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parseDesign } from '../../../src-main/design/parse-design.ts';
import { exportGuitarTests, loadGuitarTest } from '../../../src-main/library/guitar.ts';
import { tempFolder } from '../../support/temp-folder.ts';

const EVENTS = [
  { id: 'Name/type', gesture: 'type' },
  { id: 'OK', gesture: 'click' },
];
const GUITAR = {
  model: { events: EVENTS },
  events: EVENTS.map(({ id }, index) => ({ id, eventId: `e${index}`, kind: 'system', reach: [] })),
};

it('exports the rows that GUITAR can run, in place of an earlier export and beside other files', () => {
  const folder = tempFolder();
  for (const name of ['rummage-00009.tst', 'mine.tst']) writeFileSync(join(folder, name), '');
  const { design } = parseDesign(`
    aggregates: { fill in: [Name/type, OK] }
    values: { Name/type: [Ada] }
    partitions: { form: { events: [fill in, Canvas/drag] } }`);
  const plans = [{ rows: [['fill in'], ['fill in', 'Canvas/drag']] }];

  exportGuitarTests(design, [{ rows: [['fill in'], ['fill in']] }], GUITAR, folder);
  const { files, ...leftOut } = exportGuitarTests(design, plans, GUITAR, folder);
  expect(leftOut).toEqual({ skipped: 1, unknown: ['Canvas/drag'] });
  expect(readdirSync(folder).sort()).toEqual([
    '.rummage-files',
    'mine.tst',
    'rummage-00001.tst',
    'rummage-00009.tst',
  ]);
  expect(loadGuitarTest(files[0], GUITAR).steps).toEqual([
    { event: 'Name/type', value: 'Ada' },
    { event: 'OK' },
  ]);
});
