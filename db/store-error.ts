import Database from 'better-sqlite3';
import { UserError } from '../src-main/model/user-error.ts';

export function damagedStore(file: string): UserError {
  return new UserError(
    `${file} is damaged, or is not a Rummage store.`,
    'Restore it from a backup, move it away to start afresh, or name another file with --store.',
  );
}

/** What an error of SQLite means to the tester, if it is one that they can mend. */
export function storeError(error: unknown, file: string): UserError | undefined {
  if (!(error instanceof Database.SqliteError)) return undefined;
  switch (error.code.split('_')[1]) {
    case 'CORRUPT':
    case 'NOTADB':
      return damagedStore(file);
    case 'FULL':
    case 'IOERR':
      return new UserError(
        `The store ${file} cannot grow: its disk is full or failing.`,
        'Finished results are safe, and "rummage report" shows them. Free some space, then go on with --resume.',
      );
    case 'BUSY':
      return new UserError(`Another program keeps the store ${file} locked.`, 'Close it and try again.');
    case 'CANTOPEN':
    case 'READONLY':
    case 'PERM':
      return new UserError(
        `The store ${file} cannot be opened for writing.`,
        'Name a file in a folder that you may write to with --store.',
      );
    default:
      return undefined;
  }
}
