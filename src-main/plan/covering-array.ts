import { Random } from '../model/random.ts';
import type { Effort } from './effort.ts';
import { greedyRows } from './greedy-rows.ts';
import { ALLOW_ALL } from './row.ts';
import { checkShape, type Shape } from './shape.ts';
import { TupleSpace } from './tuple-space.ts';

export function coveringArray(request: Shape & { seed: number; effort?: Effort }): number[][] {
  checkShape(request);
  const space = new TupleSpace(request);
  const goal = { space, wanted: new Uint8Array(space.size).fill(1), allows: ALLOW_ALL };
  return greedyRows(goal, [], new Random(request.seed));
}
