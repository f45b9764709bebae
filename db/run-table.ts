import type { RunSettings, RunTotals } from '../src-main/model/run.ts';
import type { Connection } from './connection.ts';
import { pack, type Packed, unpack } from './packing.ts';
import type { RunDocuments, RunRecord } from './records.ts';

type Row = Omit<RunRecord, 'settings' | 'totals'> & {
  settings: string;
  totals: string;
};

function toRecord({ settings, totals, ...rest }: Row): RunRecord {
  return {
    ...rest,
    settings: JSON.parse(settings) as RunSettings,
    totals: JSON.parse(totals) as RunTotals,
  };
}

function toRow({ settings, totals, problem, ...rest }: Omit<RunRecord, 'id'>): Omit<Row, 'id'> {
  return { ...rest, settings: JSON.stringify(settings), totals: JSON.stringify(totals), problem };
}

/** Runs carry their own totals and documents, so that no list or report has to read their tests. */
export class RunTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  add(run: Omit<RunRecord, 'id'>): RunRecord {
    const id = this.#sql.run(
      `INSERT INTO runs
       (projectId, revisionId, settings, state, problem, processId, startedAt, aliveAt, spentMs, totals) VALUES
       (:projectId, :revisionId, :settings, :state, :problem, :processId, :startedAt, :aliveAt, :spentMs, :totals)`,
      toRow(run),
    );
    return { ...run, id };
  }

  update(run: RunRecord): void {
    this.#sql.run(
      `UPDATE runs SET settings = :settings, state = :state, problem = :problem, processId = :processId,
       aliveAt = :aliveAt, spentMs = :spentMs, totals = :totals WHERE id = :id`,
      toRow(run),
    );
  }

  get(id: number): RunRecord | undefined {
    return this.#sql.all<Row>('SELECT * FROM runs WHERE id = ?', id).map(toRecord)[0];
  }

  latest(): RunRecord | undefined {
    return this.#sql.all<Row>('SELECT * FROM runs ORDER BY id DESC LIMIT 1').map(toRecord)[0];
  }

  /** Newest first. */
  of(projectId: number, limit = -1): RunRecord[] {
    const select = 'SELECT * FROM runs WHERE projectId = ? ORDER BY id DESC LIMIT ?';
    return this.#sql.all<Row>(select, projectId, limit).map(toRecord);
  }

  delete(id: number): void {
    this.#sql.run('DELETE FROM runs WHERE id = ?', id);
  }

  document<Name extends keyof RunDocuments>(runId: number, name: Name): RunDocuments[Name] | undefined {
    const [row] = this.#sql.all<Packed>(
      'SELECT content FROM runDocuments WHERE runId = ? AND name = ?',
      runId,
      name,
    );
    return row && (unpack(row) as RunDocuments[Name]);
  }

  putDocument<Name extends keyof RunDocuments>(
    runId: number,
    name: Name,
    document: RunDocuments[Name],
  ): void {
    this.#sql.run(
      'REPLACE INTO runDocuments (runId, name, content) VALUES (?, ?, ?)',
      runId,
      name,
      pack(document),
    );
  }
}
