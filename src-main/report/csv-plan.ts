import { plainText } from './plain-text.ts';

/** Without it, Excel takes the file for the system's old code page. */
const BYTE_ORDER_MARK = '\uFEFF';
/** What a spreadsheet could take for a formula, number, date (in any language), truth value or error. */
const NOT_READ_AS_TEXT = /^(\P{L}|(true|false)\s*$|\p{L}+[ ./-]*\d[\d ,./-]*$)/iu;

/** A plan with a line for each test and a column for each of its events. */
export function csvPlan(partitions: { name: string; rows: string[][] }[]): string {
  const width = Math.max(0, ...partitions.map(({ rows }) => rows[0]?.length ?? 0));
  const columns = Array.from({ length: width }, (_, index) => index);
  const header = ['partition', 'test', ...columns.map((index) => `event ${index + 1}`)];
  const lines = partitions.flatMap(({ name, rows }) =>
    rows.map((row, test) => [
      textCell(name),
      test + 1,
      ...columns.map((index) => textCell(row[index] ?? '')),
    ]),
  );
  return BYTE_ORDER_MARK + [header, ...lines].map((cells) => `${cells.join(',')}\r\n`).join('');
}

function textCell(text: string): string {
  const line = plainText(text);
  return `"${NOT_READ_AS_TEXT.test(line) ? "'" : ''}${line.replaceAll('"', '""')}"`;
}
