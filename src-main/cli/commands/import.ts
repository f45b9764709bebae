import { extname, parse } from 'node:path';
import { OutFolder } from '../../files/out-folder.ts';
import { REPLAY_EXTENSION } from '../../files/replay-file.ts';
import { UserError } from '../../model/user-error.ts';
import { plainText } from '../../report/plain-text.ts';
import { counted } from '../../report/wording.ts';
import { loadGuitarModel, loadGuitarTest } from '../../library/guitar.ts';
import { followJob } from '../follow-job.ts';
import type { ProgramOptions } from '../options.ts';
import type { Action, Outcome } from '../outcome.ts';
import { table } from '../table.ts';
import { withProject } from '../with-project.ts';
import { withLibrary } from '../with-library.ts';

function sortFiles(files: string[]) {
  const byKind = Map.groupBy(files, (file) => extname(file).toLowerCase().replace('.yml', '.yaml'));
  const [guis = [], efgs = [], tests = [], designs = []] = ['.gui', '.efg', '.tst', '.yaml'].map((kind) =>
    byKind.get(kind),
  );
  const [[gui], [efg]] = [guis, efgs];
  if (
    gui !== undefined &&
    efg !== undefined &&
    designs.length < 2 &&
    files.length === 2 + tests.length + designs.length
  ) {
    return { gui, efg, tests, designs };
  }
  throw new UserError(
    'These are not the files of one GUITAR rip.',
    'Give one .GUI file, one .EFG file, and any .tst files.',
  );
}

export const action: Action<ProgramOptions> = ({ operands, options, command }) => {
  const { gui, efg, tests, designs } = sortFiles(operands);
  const ripped = loadGuitarModel(gui, efg);
  const read = tests.map((file) => loadGuitarTest(file, ripped));

  if (command.length + designs.length === 0) {
    return withLibrary(options, ({ projects }): Outcome => {
      const { windows, events } = ripped.model;
      const project = projects.importModel(parse(gui).name, process.cwd(), ripped.model);
      const lines = [
        `Stored ${counted(events.length, 'event')} as the project "${project.name}".`,
        ...read.map(({ name, steps }) => `${name}: ${steps.map(({ event }) => event).join(', ')}`),
        ...(read.length > 0
          ? ['To turn the tests into replay files, give the program’s command after "--".']
          : []),
      ];
      const text = [
        table(events.map(({ id, kind }) => [id, kind])),
        '',
        ...lines.map((line) => plainText(line)),
      ].join('\n');
      return { json: { windows, events, tests: read }, text };
    });
  }

  const replayName = (test: string) => `replays/${test}${REPLAY_EXTENSION}`;
  const out = new OutFolder(
    options.out,
    read.map(({ name }) => replayName(name)),
  );
  return withProject({ operands: designs, options, command }, async (library, job) => {
    await followJob(library, 'model', job);
    const guitar = loadGuitarModel(gui, efg, library.models.get(job.projectId)?.model);
    const written = tests.map((file) => {
      const test = loadGuitarTest(file, guitar);
      const replay = out.write(replayName(test.name), (path) =>
        library.recordings.saveTest({ projectId: job.projectId, steps: test.steps }, path, job),
      );
      return { ...test, replay };
    });
    const { windows, events } = guitar.model;
    const summary = `Read ${counted(events.length, 'event')}, and wrote ${counted(written.length, 'replay file')}.`;
    const text = [...written.map(({ replay }) => plainText(replay)), summary].join('\n');
    return { json: { windows, events, tests: written }, text };
  });
};
