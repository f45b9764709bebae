import { existsSync, rmSync, statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { UserError } from '../src-main/model/user-error.ts';
import { APPLICATION_ID, type Migration } from './migrations.ts';
import { damagedStore, storeError } from './store-error.ts';

const LOCK_WAIT_MS = 30_000;

function formatOf(database: Database.Database): number {
  return database.pragma('user_version', { simple: true }) as number;
}

/** Looks through a read-only connection, because closing any other may write to the file. */
function inspect(file: string, newestFormat: number): void {
  if (!statSync(file).isFile())
    throw new UserError(`The store ${file} is not a file.`, 'Name a file with --store.');
  const database = new Database(file, { readonly: true, timeout: LOCK_WAIT_MS });
  try {
    database.exec('BEGIN');
    // SQLite takes a file of one byte for an empty database.
    if (database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined && statSync(file).size !== 1)
      return;
    if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID) throw damagedStore(file);
    const format = formatOf(database);
    if (format > newestFormat) {
      throw new UserError(
        `${file} was written by a newer Rummage: its format is ${format}, and this one knows up to ${newestFormat}.`,
        'Upgrade Rummage, or name another file with --store.',
      );
    }
    if (database.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damagedStore(file);
  } finally {
    database.close();
  }
}

/** When two processes make one store, SQLite refuses the loser this switch at once, without waiting. */
function useWriteAheadLog(database: Database.Database): void {
  try {
    database.pragma('journal_mode = WAL');
  } catch {
    database.exec('BEGIN IMMEDIATE; ROLLBACK');
    database.pragma('journal_mode = WAL');
  }
}

function backUp(file: string, format: number): void {
  const backup = `${file}.format-${format}.bak`;
  rmSync(backup, { force: true });
  const reader = new Database(file, { readonly: true });
  try {
    reader.prepare('VACUUM INTO ?').run(backup);
  } finally {
    reader.close();
  }
}

function migrate(database: Database.Database, migrations: readonly Migration[]): void {
  // Read again under the lock: another process may have been quicker.
  const format = formatOf(database);
  if (format === migrations.length) return;
  if (format > 0) backUp(database.name, format);
  for (const migration of migrations.slice(format)) {
    if (typeof migration === 'string') database.exec(migration);
    else migration(database);
  }
  database.pragma(`application_id = ${APPLICATION_ID}`);
  database.pragma(`user_version = ${migrations.length}`);
}

/** Opens or creates a store and brings it to the newest format. One that is refused stays as it was. */
export function openDatabase(file: string, migrations: readonly Migration[]): Database.Database {
  let database: Database.Database | undefined;
  try {
    if (existsSync(file)) inspect(file, migrations.length);
    database = new Database(file, { timeout: LOCK_WAIT_MS });
    if (formatOf(database) === 0) database.pragma('auto_vacuum = INCREMENTAL');
    useWriteAheadLog(database);
    // With a write-ahead log this survives any crash of the process, at no disk wait for each result.
    database.pragma('synchronous = NORMAL');
    database.pragma('foreign_keys = ON');
    if (formatOf(database) < migrations.length) database.transaction(migrate).immediate(database, migrations);
    return database;
  } catch (error) {
    database?.close();
    throw storeError(error, file) ?? error;
  }
}
