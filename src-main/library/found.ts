import { UserError } from '../model/user-error.ts';

/** Any row may be deleted by another process at any time, so its absence is the tester's to hear. */
export function found<Row>(row: Row | undefined, what: 'project' | 'run' | 'bug', id: number): Row {
  if (row !== undefined) return row;
  throw new UserError(`The store has no ${what} ${id}.`, 'It may have been deleted, or be in another store.');
}
