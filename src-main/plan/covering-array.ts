import { Random } from '../model/random.ts';
import { budgetFor, type Effort } from './basics/effort.ts';
import { mixSymbols } from './mix-symbols.ts';
import { orderRows } from './order-rows.ts';
import { ALLOW_ALL, FREE, type Row } from './basics/row.ts';
import { checkShape, type Shape } from './basics/shape.ts';
import { smallestArray } from './smallest-array.ts';
import { TupleSpace } from './basics/tuple-space.ts';

/**
 * Rows in which every `strength` positions see every combination of symbols, the most useful first.
 * Throws a `UserError` if the shape is past the limits.
 */
export function coveringArray(request: Shape & { seed: number; effort?: Effort }): Row[] {
  checkShape(request);
  const space = new TupleSpace(request);
  const random = new Random(request.seed);
  const array = smallestArray(space, random, budgetFor(request.effort ?? 'thorough', space.size));
  const rows = mixSymbols(array, space, random).map((row) =>
    row.map((symbol) => (symbol === FREE ? random.below(space.symbols) : symbol)),
  );
  return orderRows({ space, wanted: new Uint8Array(space.size).fill(1), allows: ALLOW_ALL }, rows, random);
}
