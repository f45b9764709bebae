import type { Picture } from '../src-main/model/test.ts';
import type { Connection } from './connection.ts';
import { pack, type Packed, unpack } from './packing.ts';
import type { ModelRecord } from './records.ts';

type Content = Omit<ModelRecord, 'build' | 'savedAt'>;

/** Each project's newest model, and the portraits of its windows. */
export class ModelTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  get(projectId: number): ModelRecord | undefined {
    const [row] = this.#sql.all<Packed & Pick<ModelRecord, 'build' | 'savedAt'>>(
      'SELECT build, savedAt, content FROM models WHERE projectId = ?',
      projectId,
    );
    return row && { ...(unpack(row) as Content), build: row.build, savedAt: row.savedAt };
  }

  countEvents(projectId: number): number {
    const [row] = this.#sql.all<{ events: number }>(
      'SELECT events FROM models WHERE projectId = ?',
      projectId,
    );
    return row?.events ?? 0;
  }

  put(projectId: number, build: string, content: Content): void {
    this.#sql.run(
      'REPLACE INTO models (projectId, build, events, savedAt, content) VALUES (?, ?, ?, ?, ?)',
      projectId,
      build,
      content.model.events.length,
      Date.now(),
      pack(content),
    );
  }

  portrait(projectId: number, windowId: string): Picture | undefined {
    const select = 'SELECT png FROM portraits WHERE projectId = ? AND windowId = ?';
    return this.#sql.all<{ png: Buffer }>(select, projectId, windowId)[0]?.png.toString('base64');
  }

  putPortrait(projectId: number, windowId: string, picture: Picture): void {
    const replace = 'REPLACE INTO portraits (projectId, windowId, png) VALUES (?, ?, ?)';
    this.#sql.run(replace, projectId, windowId, Buffer.from(picture, 'base64'));
  }

  delete(projectId: number): void {
    for (const table of ['models', 'portraits'])
      this.#sql.run(`DELETE FROM ${table} WHERE projectId = ?`, projectId);
  }

  copy(fromProjectId: number, toProjectId: number): void {
    for (const sql of [
      'REPLACE INTO models SELECT ?, build, events, savedAt, content FROM models WHERE projectId = ?',
      'REPLACE INTO portraits SELECT ?, windowId, png FROM portraits WHERE projectId = ?',
    ]) {
      this.#sql.run(sql, toProjectId, fromProjectId);
    }
  }
}
