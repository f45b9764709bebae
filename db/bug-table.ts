import type { BugEvidence, BugStatus } from '../src-main/model/bug.ts';
import type { Connection } from './connection.ts';
import { pack, type Packed, unpack } from './packing.ts';
import type { BugRecord } from './records.ts';

type Row = Omit<BugRecord, 'ignored' | 'minimal'> & { ignored: number; minimal: number };

function toRecord(row: Row): BugRecord {
  return { ...row, ignored: row.ignored === 1, minimal: row.minimal === 1 };
}

function toRow(bug: Omit<BugRecord, 'id'>): Omit<Row, 'id'> {
  return { ...bug, ignored: Number(bug.ignored), minimal: Number(bug.minimal) };
}

/** Bugs belong to their project, and outlive the runs that met them. */
export class BugTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  add(bug: Omit<BugRecord, 'id'>): BugRecord {
    const id = this.#sql.run(
      `INSERT INTO bugs (projectId, signature, site, build, kind, message, status, note, ignored, length,
         minimal, tries, reproductions, firstSeenAt, lastSeenAt)
       VALUES (:projectId, :signature, :site, :build, :kind, :message, :status, :note, :ignored, :length,
         :minimal, :tries, :reproductions, :firstSeenAt, :lastSeenAt)`,
      toRow(bug),
    );
    return { ...bug, id };
  }

  /** Changes only the given fields, so that a run does not undo a note written meanwhile. */
  change(id: number, changes: Partial<Omit<BugRecord, 'id'>>): void {
    this.#sql.transaction(() => {
      const bug = this.get(id);
      if (!bug) return;
      this.#sql.run(
        `UPDATE bugs SET signature = :signature, site = :site, build = :build, message = :message, status = :status, note = :note,
         ignored = :ignored, length = :length, minimal = :minimal, tries = :tries,
         reproductions = :reproductions, lastSeenAt = :lastSeenAt WHERE id = :id`,
        toRow({ ...bug, ...changes }),
      );
    });
  }

  delete(id: number): void {
    this.#sql.run('DELETE FROM bugs WHERE id = ?', id);
  }

  get(id: number): BugRecord | undefined {
    return this.#sql.all<Row>('SELECT * FROM bugs WHERE id = ?', id).map(toRecord)[0];
  }

  of(projectId: number): BugRecord[] {
    return this.#sql.all<Row>('SELECT * FROM bugs WHERE projectId = ? ORDER BY id', projectId).map(toRecord);
  }

  evidence(id: number): BugEvidence | undefined {
    const [row] = this.#sql.all<Packed>('SELECT content FROM evidence WHERE bugId = ?', id);
    return row && (unpack(row) as BugEvidence);
  }

  putEvidence(id: number, evidence: BugEvidence): void {
    this.#sql.run('REPLACE INTO evidence (bugId, content) VALUES (?, ?)', id, pack(evidence));
  }

  /** Sets a bug's status, and remembers which run gave it. */
  judge(id: number, runId: number, status: BugStatus): void {
    this.#sql.transaction(() => {
      this.change(id, { status });
      this.#sql.run('REPLACE INTO runBugs (runId, bugId, status) VALUES (?, ?, ?)', runId, id, status);
    });
  }

  /** The bugs that a run met or found fixed, each with the status that it gave them. */
  judgedBy(runId: number): BugRecord[] {
    return this.#sql
      .all<Row & { given: BugStatus }>(
        `SELECT bugs.*, runBugs.status AS given FROM runBugs JOIN bugs ON bugs.id = bugId
         WHERE runId = ? ORDER BY bugId`,
        runId,
      )
      .map(({ given, ...row }) => toRecord({ ...row, status: given }));
  }
}
