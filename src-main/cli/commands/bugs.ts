import { existsSync } from 'node:fs';
import { UserError } from '../../model/user-error.ts';
import { plainLines, plainText } from '../../report/plain-text.ts';
import { statusOf } from '../../report/wording.ts';
import type { Library } from '../../library/library.ts';
import type { Action, Outcome } from '../outcome.ts';
import { table } from '../table.ts';
import { withLibrary } from '../with-library.ts';

const MESSAGE_WIDTH = 80;
const NOTE_WIDTH = 40;

function list(library: Library): Outcome {
  const bugs = library.projects
    .list()
    .flatMap(({ id, name }) => library.bugs.list(id).map((bug) => ({ ...bug, project: name })));
  const rows = bugs.map((bug) => [
    ...[bug.id, bug.project, statusOf(bug), bug.length],
    ...[plainText(bug.message, MESSAGE_WIDTH), plainText(bug.note, NOTE_WIDTH)],
  ]);
  const text = table([['Bug', 'Project', 'Status', 'Steps', 'Message', 'Note'], ...rows]);
  return { json: { bugs }, text: bugs.length > 0 ? text : 'The store has no bugs.' };
}

function exported({ bugs }: Library, id: number, file: string): Outcome {
  if (existsSync(file))
    throw new UserError(`${file} is there already.`, 'Name a new file, such as tests/paste.test.ts.');
  bugs.export(id, file);
  return { json: { file }, text: plainText(`Wrote ${file}. Run it with "rummage replay".`) };
}

export const action: Action<{ note?: string; ignore?: boolean; known?: string; export?: string }> = ({
  operands: [number],
  options,
}) =>
  withLibrary(options, (library) => {
    const { note, ignore: ignored, known, export: target } = options;
    const triaging = [note, ignored, known].some((option) => option !== undefined);
    if (number === undefined && !triaging && target === undefined) return list(library);
    if (!/^\d+$/.test(number ?? ''))
      throw new UserError('Give the bug’s number.', '"rummage bugs" lists them.');
    if (target !== undefined) return exported(library, Number(number), target);
    const file = known === undefined ? undefined : library.bugs.listAsKnown(Number(number), known);
    const bug = library.bugs.triage(Number(number), { note, ignored });
    const markdown = library.bugs.markdown(bug.id);
    const told = `Bug ${bug.id}: ${statusOf(bug)}. ${file === undefined ? bug.note : `Commit ${file}`}`;
    return { json: { ...bug, markdown, file }, text: plainLines(triaging ? told : markdown) };
  });
