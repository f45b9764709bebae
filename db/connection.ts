import type Database from 'better-sqlite3';
import { storeError } from './store-error.ts';

/** Runs each piece of SQL from a statement prepared once, and words SQLite's errors for the tester. */
export class Connection {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(database: Database.Database) {
    this.#database = database;
  }

  /** Returns the id of the row that it inserted, if any. */
  run(sql: string, ...values: unknown[]): number {
    return this.#guard(() => Number(this.#prepared(sql).run(...values).lastInsertRowid));
  }

  /** A column that is NULL is left out of its row. */
  all<Row>(sql: string, ...values: unknown[]): Row[] {
    const rows = this.#guard(() => this.#prepared(sql).all(...values) as object[]);
    return rows.map(
      (row) => Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null)) as Row,
    );
  }

  /** Takes the write lock at the start, since SQLite cannot wait for it half-way through. */
  transaction<Result>(work: () => Result): Result {
    return this.#guard(() => this.#database.transaction(work).immediate());
  }

  /** Gives the space of deleted rows back to the disk. */
  compact(): void {
    this.#guard(() => this.#database.exec('PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE)'));
  }

  close(): void {
    this.#database.close();
  }

  #prepared(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #guard<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw storeError(error, this.#database.name) ?? error;
    }
  }
}
