import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { split } from 'shlex';
import { UserError } from '../model/user-error.ts';
import { existingFolder, pathFrom } from './program-of.ts';
import type { NewProject } from './views/project.ts';

type TypedProgram = Pick<NewProject, 'folder' | 'source'> & { command: string };

function wordsOf(text: string): string[] {
  try {
    return split(text);
  } catch {
    throw new UserError('The command has a quote that is not closed.', 'Close it, or choose the program.');
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Words that together name a file are one word: people paste a path with spaces without quoting it. */
function withPathsJoined(words: string[], folder: string): string[] {
  if (words.length === 0) return [];
  const firstWords = (count: number) => words.slice(0, count).join(' ');
  let count = words.length;
  while (count > 1 && !isFile(pathFrom(folder, firstWords(count)))) count--;
  return [firstWords(count), ...withPathsJoined(words.slice(count), folder)];
}

/** A program as a tester types it into a form, where no shell splits the command or expands `~`. */
export function readTypedProgram(typed: TypedProgram): NewProject {
  const folder = existingFolder(pathFrom(homedir(), typed.folder), 'The folder');
  const text = typed.command.trim();
  const words = isFile(pathFrom(folder, text)) ? [text] : withPathsJoined(wordsOf(text), folder);
  const command = words.map((word) => (word.startsWith('~/') ? pathFrom(folder, word) : word));
  const { source } = typed;
  if (source !== undefined) existingFolder(pathFrom(folder, source), 'The source folder');
  // A jar cannot be started by itself.
  return {
    command: /\.jar$/i.test(command[0] ?? '') ? ['java', '-jar', ...command] : command,
    folder,
    source,
  };
}
