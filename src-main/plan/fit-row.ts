import { type Allows, FREE, type Row } from './basics/row.ts';

/** Adds to an allowed template as many of a row's cells as the rules let it keep, trying them in the given order. */
export function fitRow(template: Row, row: Row, order: number[], allows: Allows): Row {
  const overlaid = template.map((symbol, position) => (symbol === FREE ? (row[position] ?? FREE) : symbol));
  if (allows(overlaid)) return overlaid;

  const fitted = [...template];
  for (const position of order) {
    if (fitted[position] !== FREE) continue;
    fitted[position] = row[position] ?? FREE;
    if (!allows(fitted)) fitted[position] = FREE;
  }
  return fitted;
}
