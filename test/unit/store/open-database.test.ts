import Database from 'better-sqlite3';
import { execFile } from 'node:child_process';
import { copyFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { Connection } from '../../../db/connection.ts';
import { migrations } from '../../../db/migrations.ts';
import { openDatabase } from '../../../db/open-database.ts';
import { Store } from '../../../db/store.ts';
import { tempFolder } from '../../support/temp-folder.ts';

const MIGRATIONS = migrations();
const NEXT = [...MIGRATIONS, 'ALTER TABLE projects ADD COLUMN colour TEXT'];

function storeWithProject() {
  const file = join(tempFolder(), 'store.db');
  const store = new Store(file);
  store.projects.add({ name: 'Paint', folder: '/' });
  store.close();
  return file;
}

function expectRefusedUntouched(file, message) {
  const before = readFileSync(file);
  expect(() => new Store(file)).toThrow(
    expect.objectContaining({ name: 'UserError', message: expect.stringMatching(message) }),
  );
  expect(readFileSync(file).equals(before)).toBe(true);
}

describe('migrating', () => {
  it('first backs the store up in its old format', () => {
    const file = storeWithProject();
    const migrated = openDatabase(file, NEXT);
    expect(migrated.prepare('SELECT name, colour FROM projects').all()).toEqual([
      { name: 'Paint', colour: null },
    ]);
    migrated.close();

    copyFileSync(`${file}.format-${MIGRATIONS.length}.bak`, file);
    const restored = new Store(file);
    expect(restored.projects.all()).toMatchObject([{ name: 'Paint' }]);
    restored.close();
  });

  it('leaves the old format whole when a migration fails', () => {
    const file = storeWithProject();
    expect(() => openDatabase(file, [...MIGRATIONS, 'DELETE FROM projects; NOT SQL'])).toThrow();
    const store = new Store(file);
    expect(store.projects.all()).toHaveLength(1);
    store.close();
  });
});

describe('refuses, and leaves as it was,', () => {
  it('a newer store', () => {
    const file = storeWithProject();
    openDatabase(file, NEXT).close();
    expectRefusedUntouched(file, /newer Rummage/);
  });

  it('a file that is no database', () => {
    const file = join(tempFolder(), 'notes.txt');
    writeFileSync(file, 'Dear diary, '.repeat(100));
    expectRefusedUntouched(file, /not a Rummage store/);
  });

  it('a file of one byte, which SQLite takes for an empty database', () => {
    const file = join(tempFolder(), 'notes.txt');
    writeFileSync(file, 'x');
    expectRefusedUntouched(file, /not a Rummage store/);
  });

  it('another program’s database', () => {
    const file = join(tempFolder(), 'photos.db');
    new Database(file).exec('CREATE TABLE photos (name)').close();
    expectRefusedUntouched(file, /not a Rummage store/);
  });

  it('a store that was cut short', () => {
    const file = storeWithProject();
    truncateSync(file, 20_000);
    expectRefusedUntouched(file, /damaged/);
  });

  it('a store with an overwritten page', () => {
    const file = storeWithProject();
    writeFileSync(file, readFileSync(file).fill(0xab, 40_960, 45_056));
    expectRefusedUntouched(file, /damaged/);
  });
});

it('words a full disk for the tester, and keeps what was committed', () => {
  const database = openDatabase(storeWithProject(), MIGRATIONS);
  database.pragma('max_page_count = 1');
  const sql = new Connection(database);
  expect(() => sql.run('UPDATE projects SET draft = ?', 'x'.repeat(100_000))).toThrow(/disk is full/);
  expect(sql.all('SELECT name, draft FROM projects')).toEqual([{ name: 'Paint' }]);
  sql.close();
});

it('lets several processes make one store and write to it at once', async () => {
  const file = join(tempFolder(), 'store.db');
  const script = `
    const { Store } = await import(${JSON.stringify(new URL('../../../db/store.ts', import.meta.url))});
    const store = new Store(process.argv[1]);
    for (let n = 0; n < 100; n++) store.transaction(() => store.projects.add({ name: String(store.projects.all().length), folder: '/' }));
    store.close();`;
  await Promise.all(
    [1, 2, 3].map(() => promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, file])),
  );
  const store = new Store(file);
  expect(new Set(store.projects.all().map(({ name }) => name)).size).toBe(300);
  store.close();
});
