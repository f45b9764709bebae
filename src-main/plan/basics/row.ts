/** One symbol for each position of a test. */
export type Row = number[];

/** A cell that holds no symbol yet, and so covers nothing. */
export const FREE = -1;

/** Whether a row's free cells can be filled so that it breaks no rule. */
export type Allows = (row: Row) => boolean;

export const ALLOW_ALL: Allows = () => true;

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function freeRow(length: number): Row {
  return new Array<number>(length).fill(FREE);
}
