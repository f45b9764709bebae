import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cFixture } from '../support/c-fixture.ts';
import { workersFor } from '../support/java-fixture.ts';
import { pythonFixture } from '../support/python-fixture.ts';
import { tempFolder } from '../support/temp-folder.ts';

function start(command: string[], environment: Record<string, string>) {
  const workers = workersFor(command, { program: { toolkit: 'atspi', environment } });
  onTestFinished(() => workers.close());
  return workers;
}

test.each(['2', '3', '4', 'qt'])(
  'a fitting file is chosen in the Open dialog of %s, in another language',
  async (toolkit) => {
    const command =
      toolkit === '2'
        ? cFixture('file-dialogs/open.c', 'gtk2')
        : pythonFixture('file-dialogs/open.py', toolkit);
    const workers = start(command, { LANGUAGE: 'de' });
    const steps = [{ event: 'Browse' }, { event: 'Pick/File name/choose file' }];
    const { outcomes, performed, sightings } = await workers.run({ steps });
    expect(outcomes).toEqual(['done', 'done']);
    expect(performed[1]).toMatchObject({ value: 'sample.gif', openedDocument: true });
    const roles = sightings.filter(({ window }) => window === 'Pick').map(({ role }) => role);
    expect(roles).toEqual(['file-name', 'button', 'window']);
  },
);

test('the bus offers the installed services, but no portal', async () => {
  const data = tempFolder();
  mkdirSync(join(data, 'dbus-1/services'), { recursive: true });
  for (const name of ['org.sample.Settings', 'org.freedesktop.portal.sample'])
    writeFileSync(
      join(data, `dbus-1/services/${name}.service`),
      `[D-BUS Service]\nName=${name}\nExec=/bin/false\n`,
    );
  const workers = start(pythonFixture('file-dialogs/services.py'), { XDG_DATA_DIRS: `${data}:/usr/share` });
  const { sightings } = await workers.run({ steps: [] });
  expect(sightings.filter(({ role }) => role === 'button').map(({ label }) => label)).toEqual([
    'org.sample.Settings',
  ]);
});
