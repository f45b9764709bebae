import type { CoverageTotals, FileCoverage } from '../src-main/model/coverage.ts';
import type { Connection } from './connection.ts';
import { pack, type Packed, unpack } from './packing.ts';

/** A run's code coverage, a row for each source file. */
export class CoverageTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  put(runId: number, files: FileCoverage[]): void {
    const replace = 'REPLACE INTO coverage (runId, file, totals, content) VALUES (?, ?, ?, ?)';
    for (const file of files)
      this.#sql.run(replace, runId, file.file, JSON.stringify(file.totals), pack(file));
  }

  totalsByFile(runId: number): Pick<FileCoverage, 'file' | 'totals'>[] {
    return this.#sql
      .all<{ file: string; totals: string }>(
        'SELECT file, totals FROM coverage WHERE runId = ? ORDER BY file',
        runId,
      )
      .map(({ file, totals }) => ({ file, totals: JSON.parse(totals) as CoverageTotals }));
  }

  get(runId: number, file: string): FileCoverage | undefined {
    const [row] = this.#sql.all<Packed>(
      'SELECT content FROM coverage WHERE runId = ? AND file = ?',
      runId,
      file,
    );
    return row && (unpack(row) as FileCoverage);
  }

  of(runId: number): FileCoverage[] {
    const rows = this.#sql.all<Packed>('SELECT content FROM coverage WHERE runId = ? ORDER BY file', runId);
    return rows.map(unpack) as FileCoverage[];
  }
}
