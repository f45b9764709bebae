import { range } from '../basics/row.ts';
import { binomial, MAX_ROWS, type Shape } from '../basics/shape.ts';
import { isPrimePower } from './finite-field.ts';
import { familySize } from './hash-family.ts';

/** A field, and the fewest blocks that are likely to make a hash family over it. */
export interface FamilyOption {
  order: number;
  blocks: number;
  rows: number;
  /** About the fewest rows that could be left once the field's surplus symbols are dropped. */
  fewestRows: number;
}

/** Field tables grow with the square of the order. */
const LARGEST_FIELD = 1024;

/** The smallest first. `optimism` above 1 counts on a luckier search. */
export function familyOptions(shape: Shape, optimism: number): FamilyOption[] {
  const { strength, symbols } = shape;
  return range(Math.min(2 * symbols, LARGEST_FIELD) + 1)
    .filter((order) => order >= symbols && order ** strength <= 2 * MAX_ROWS && isPrimePower(order))
    .map((order) => {
      const blocks = likelyBlocks(shape, order, optimism);
      const rows = familySize(order, strength, blocks, 1);
      return { order, blocks, rows, fewestRows: rows * Math.sqrt((symbols / order) ** strength) };
    })
    .sort((a, b) => a.fewestRows - b.fewestRows);
}

/** The most positions for which a single block is known. */
export function longestPolynomial(order: number, strength: number): number {
  return strength === 3 && order % 2 === 0 ? order + 2 : order + 1;
}

/** A search succeeds when random blocks leave few dependent sets, compared with the freedom that it has. */
function likelyBlocks({ strength, length }: Shape, order: number, optimism: number): number {
  if (length <= longestPolynomial(order, strength)) return 1;
  const dependent = 1 - range(strength).reduce((odds, rank) => odds * (1 - 1 / order ** (rank + 1)), 1);
  const mendable = optimism * 0.08 * strength * length * (strength - 1) * Math.log(order);
  let blocks = 2;
  while (binomial(length, strength) * dependent ** blocks > mendable * blocks) blocks++;
  return blocks;
}
