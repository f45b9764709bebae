import type { JournalEntry } from '../src-main/model/run.ts';
import type { Connection } from './connection.ts';
import { pack, type Packed, unpack } from './packing.ts';
import type { TestRecord } from './records.ts';

/** Every finished test in brief, and in full those that came after their run's last checkpoint. */
export class TestTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  add(runId: number, test: TestRecord): void {
    this.#sql.run(
      `INSERT INTO tests (runId, number, content)
       SELECT :runId, 1 + ifnull(max(number), 0), :content FROM tests WHERE runId = :runId`,
      { runId, content: pack(test) },
    );
  }

  /** In the order in which they finished. */
  of(runId: number): TestRecord[] {
    const rows = this.#sql.all<Packed>('SELECT content FROM tests WHERE runId = ? ORDER BY number', runId);
    return rows.map(unpack) as TestRecord[];
  }

  addToJournal(runId: number, entry: JournalEntry): void {
    this.#sql.run('INSERT INTO journal (runId, content) VALUES (?, ?)', runId, pack(entry));
  }

  journal(runId: number): JournalEntry[] {
    const rows = this.#sql.all<Packed>('SELECT content FROM journal WHERE runId = ? ORDER BY rowid', runId);
    return rows.map(unpack) as JournalEntry[];
  }

  clearJournal(runId: number): void {
    this.#sql.run('DELETE FROM journal WHERE runId = ?', runId);
  }
}
