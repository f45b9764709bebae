import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseDesign } from '../../../src-main/design/parse-design.ts';
import { readReplayFile } from '../../../src-main/files/replay-file.ts';
import { openLibrary } from './open-library.ts';

const TARGET = 'target: { command: [./paint] }\n';

function recorded(setUp: string, ...events: string[]) {
  const library = openLibrary();
  const { designs, id } = library;
  const revisionId = designs.save(id, `${TARGET}set-up: [${setUp}]\n`).id;
  return {
    ...library,
    recording: { projectId: id, revisionId, steps: events.map((event) => ({ event })) },
    setUp: () => parseDesign(designs.current(id).text).design.setUp,
  };
}

test('steps that were kept as set-up are in neither the set-up nor a test twice', () => {
  const { recordings, recording, setUp, folder } = recorded('Next', 'Next');
  recordings.saveAsSetUp(recording);
  expect(() => recordings.saveAsSetUp(recording)).toThrow(/in the set-up already/);
  expect(setUp()).toMatchObject([{ event: 'Next' }, { event: 'Next' }]);

  const file = join(folder, 'next.replay.json');
  recordings.saveTest(recording, file);
  expect(readReplayFile(file)).toMatchObject({ setUp: [{ event: 'Next' }], steps: [{ event: 'Next' }] });
});

test('the earlier set-up keeps its variables', () => {
  const { recordings, recording, setUp } = recorded(
    '{ event: Password/type, value: { variable: PW } }',
    'OK',
  );
  recordings.saveAsSetUp(recording);
  expect(setUp()).toMatchObject([{ variable: 'PW' }, { event: 'OK' }]);
});

test('steps do not follow a set-up that they were not recorded after', () => {
  const { recordings, recording, designs, id } = recorded('Next', 'OK');
  designs.keepDraft(id, `${TARGET}set-up: [Back]\n`);
  expect(() => recordings.saveAsSetUp(recording)).toThrow(/has changed/);
});
