import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { UserError } from '../model/user-error.ts';
import { findExecutable, isExecutable } from './executable.ts';

/** At the start of a word, or of a part of one as in `-Dconfig=../a` and `a.jar:../b.jar`. */
const PARENT_PATH = /(?<=^|[:=])(?=\.\.(?:\/|$))/g;

/**
 * Makes a command that was written for `folder` work from the scratch working folder. That has links
 * to the entries of `folder`, so only the executable and paths that climb out need to be made absolute.
 * A jar is started with Java.
 */
export function resolveCommand([name = '', ...words]: string[], folder: string, searchPath = ''): string[] {
  if (/\.jar$/i.test(name) && existsSync(resolve(folder, name))) {
    return resolveCommand(['java', '-jar', name, ...words], folder, searchPath);
  }
  const executable = findExecutable(name, searchPath, folder);
  if (executable === undefined) throw cannotRun(name, folder);
  return [executable, ...words.map((word) => word.replace(PARENT_PATH, () => `${folder}/`))];
}

function cannotRun(name: string, folder: string): UserError {
  const path = resolve(folder, name);
  if (name === '') return new UserError('The command is empty.', 'Give the command that starts the program.');
  if (isExecutable(path)) {
    return new UserError(
      `The command "${name}" is not on the PATH.`,
      `To run the file here, write ./${name}.`,
    );
  }
  if (existsSync(path)) {
    return new UserError(
      `${path} is not an executable file.`,
      'Name the file that starts the program, and mark it executable with chmod +x.',
    );
  }
  return new UserError(
    `The command "${name}" was not found ${name === basename(name) ? 'on the PATH' : `from ${folder}`}.`,
    name.includes(' ')
      ? 'Give the program and each of its arguments as separate words.'
      : 'Check its spelling, install it, or give its full path.',
  );
}
