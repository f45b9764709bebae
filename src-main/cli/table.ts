import { plainText } from '../report/plain-text.ts';

/** Rows in aligned columns. Every cell is made safe for a terminal. */
export function table(rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => plainText(String(cell))));
  const widths: number[] = [];
  for (const row of cells)
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
