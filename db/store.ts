import { resolve } from 'node:path';
import { BugTable } from './bug-table.ts';
import { Connection } from './connection.ts';
import { CoverageTable } from './coverage-table.ts';
import type { Reidentify } from './format-2.ts';
import { migrations } from './migrations.ts';
import { ModelTable } from './model-table.ts';
import { openDatabase } from './open-database.ts';
import { ProjectTable } from './project-table.ts';
import { RunTable } from './run-table.ts';
import { TestTable } from './test-table.ts';

/** The record of all projects: one SQLite file, which several processes may use at once. */
export class Store {
  readonly file: string;
  readonly projects: ProjectTable;
  readonly models: ModelTable;
  readonly runs: RunTable;
  readonly tests: TestTable;
  readonly coverage: CoverageTable;
  readonly bugs: BugTable;
  readonly #sql: Connection;

  /** `reidentify` is called only for the bugs of a store in an older format. */
  constructor(file: string, reidentify: Reidentify) {
    const sql = new Connection(openDatabase(file, migrations(reidentify)));
    this.file = resolve(file);
    this.#sql = sql;
    this.projects = new ProjectTable(sql);
    this.models = new ModelTable(sql);
    this.runs = new RunTable(sql);
    this.tests = new TestTable(sql);
    this.coverage = new CoverageTable(sql);
    this.bugs = new BugTable(sql);
  }

  transaction<Result>(work: () => Result): Result {
    return this.#sql.transaction(work);
  }

  compact(): void {
    this.#sql.compact();
  }

  close(): void {
    this.#sql.close();
  }
}
