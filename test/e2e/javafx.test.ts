import { afterAll, expect, test } from 'vitest';
import { workersFor } from '../support/java-fixture.ts';
import { javaFxFixture } from '../support/jvm-toolkit-fixtures.ts';

const gallery = workersFor(javaFxFixture('javafx-gallery', 'Gallery'), { coverage: true });
afterAll(() => gallery.close());

test('JavaFX controls, menus, dialogs and embedded Swing are operated, with a freeze located and the program alone covered', async () => {
  const steps = [
    { event: 'Form/Name/type', value: 'Zoë\n' },
    { event: 'Form/Size/select', value: 'Large' },
    { event: 'Form/Sketch/drag', value: '10,10 80,80' },
    { event: 'Legacy' },
    { event: 'File/Export/Web page' },
    { event: 'File/Erase' },
    { event: 'Erase/Cancel' },
    { event: 'Data' },
    { event: 'Data/Rows/select', value: 'Row 45' },
    { event: 'Data/Rows/context menu' },
    { event: 'Context menu/Remove' },
    { event: 'File/Open' },
    { event: 'Choose a file/File name/choose file', value: 'sample.txt' },
    { event: 'File/Freeze' },
  ];
  const { outcomes, findings, log, hits } = await gallery.run({ steps, hangMs: 3000 });
  expect(outcomes).toEqual(steps.map(() => 'done'));
  expect(findings).toMatchObject([{ kind: 'hang', stack: expect.stringContaining('Gallery.lambda') }]);
  expect(log.match(/(?<=^did ).*/gm)).toEqual([
    'Zoë',
    'Large',
    'line',
    'swing',
    'export',
    'Cancel',
    'Row 45',
    'remove',
    'sample.txt',
  ]);
  expect(new Set(hits.map(({ name }) => name))).toEqual(new Set(['Gallery']));
});
