import type { Connection } from './connection.ts';
import type { ProjectRecord, RevisionRecord } from './records.ts';

const SELECT = 'SELECT id, name, folder, designFile, commandKey, createdAt FROM projects';
const SELECT_REVISIONS = 'SELECT id, text, savedAt FROM revisions';

/** Projects, with the revisions and the draft of their designs. */
export class ProjectTable {
  readonly #sql: Connection;

  constructor(sql: Connection) {
    this.#sql = sql;
  }

  add({ name, folder, designFile, commandKey }: Omit<ProjectRecord, 'id' | 'createdAt'>): number {
    return this.#sql.run(
      'INSERT INTO projects (name, folder, designFile, commandKey, createdAt) VALUES (?, ?, ?, ?, ?)',
      name,
      folder,
      designFile,
      commandKey,
      Date.now(),
    );
  }

  all(): ProjectRecord[] {
    return this.#sql.all(`${SELECT} ORDER BY id`);
  }

  get(id: number): ProjectRecord | undefined {
    return this.#sql.all<ProjectRecord>(`${SELECT} WHERE id = ?`, id)[0];
  }

  update({ id, name, folder }: ProjectRecord): void {
    this.#sql.run('UPDATE projects SET name = ?, folder = ? WHERE id = ?', name, folder, id);
  }

  delete(id: number): void {
    this.#sql.run('DELETE FROM projects WHERE id = ?', id);
  }

  draft(id: number): string | undefined {
    return this.#sql.all<{ draft?: string }>('SELECT draft FROM projects WHERE id = ?', id)[0]?.draft;
  }

  setDraft(id: number, text: string | undefined): void {
    this.#sql.run('UPDATE projects SET draft = ? WHERE id = ?', text, id);
  }

  /** Text equal to the newest revision's makes no new one. */
  revise(projectId: number, text: string): RevisionRecord {
    const [newest] = this.revisions(projectId, 1);
    if (newest?.text === text) return newest;
    const savedAt = Date.now();
    const insert = 'INSERT INTO revisions (projectId, text, savedAt) VALUES (?, ?, ?)';
    return { id: this.#sql.run(insert, projectId, text, savedAt), text, savedAt };
  }

  /** Newest first. */
  revisions(projectId: number, limit = -1): RevisionRecord[] {
    return this.#sql.all(
      `${SELECT_REVISIONS} WHERE projectId = ? ORDER BY id DESC LIMIT ?`,
      projectId,
      limit,
    );
  }

  revision(id: number): RevisionRecord | undefined {
    return this.#sql.all<RevisionRecord>(`${SELECT_REVISIONS} WHERE id = ?`, id)[0];
  }
}
