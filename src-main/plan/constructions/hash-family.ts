import { range, type Row } from '../basics/row.ts';
import type { FiniteField } from './finite-field.ts';

/**
 * One vector for each position. Its rows are the products of these with every vector of the field, and they
 * cover each set of positions whose vectors are independent.
 */
export type Block = number[][];

/**
 * A covering perfect hash family: every set of positions is independent in some block.
 * The blocks agree in their first `shared` coordinates, so they have rows in common.
 */
export interface HashFamily {
  field: FiniteField;
  blocks: Block[];
  shared: number;
}

export function familySize(order: number, strength: number, blocks: number, shared: number): number {
  return blocks * (order ** strength - order ** shared) + order ** shared;
}

export function familyRows({ field, blocks, shared }: HashFamily): Row[] {
  return blocks.flatMap((block, index) => {
    let rows = [block.map(() => 0)];
    for (const coordinate of block[0]?.keys() ?? []) {
      const span = rows;
      rows = range(field.order).flatMap((factor) => {
        const shift = block.map((vector) => field.multiply(factor, vector[coordinate] ?? 0));
        return span.map((row) => row.map((symbol, position) => field.add(symbol, shift[position] ?? 0)));
      });
    }
    return index === 0 ? rows : rows.slice(field.order ** shared);
  });
}

/** Bush's construction: a single block, whose rows are the values of all polynomials of degree below the strength. */
export function polynomialFamily(field: FiniteField, strength: number, length: number): HashFamily {
  const unit = (coordinate: number) => range(strength).fill(0).with(coordinate, 1);
  const curve = range(field.order).map((point) => {
    const vector = [1];
    while (vector.length < strength) vector.push(field.multiply(vector.at(-1) ?? 0, point));
    return vector;
  });
  // Then the point at infinity and, for `longestPolynomial`'s one more, the point where a conic's tangents meet.
  return { field, blocks: [[...curve, unit(strength - 1), unit(1)].slice(0, length)], shared: 0 };
}
