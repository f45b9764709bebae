import type { Random } from '../../model/random.ts';
import type { WorkBudget } from '../basics/effort.ts';
import { range } from '../basics/row.ts';
import type { TupleSpace } from '../basics/tuple-space.ts';
import type { FiniteField } from './finite-field.ts';
import type { Block, HashFamily } from './hash-family.ts';

const VECTORS_PER_MOVE = 30;
/** One move in this many may be for the worse. */
const UPHILL_ODDS = 20;

/** Searches for a family by giving one position of a dependent set new vectors, and keeping what is no worse. */
export function findFamily(
  space: TupleSpace,
  { field, count, shared }: { field: FiniteField; count: number; shared: number },
  random: Random,
  budget: WorkBudget,
): HashFamily | undefined {
  const { strength, length, sets } = space;
  if (budget.left < count * sets * strength * strength * 4) return undefined;
  const randomVector = () => range(strength).map(() => random.below(field.order));
  const withPrefix = (prefix: number[], vector: number[]) => [
    ...prefix.slice(0, shared),
    ...vector.slice(shared),
  ];
  const prefixes = range(length).map((position) => sharedPrefix(field, position, shared));
  const blocks = range(count).map(() => prefixes.map((prefix) => withPrefix(prefix, randomVector())));
  const isIndependent = independenceTest(field, space, budget);

  const independent = blocks.map((block) => new Uint8Array(sets).map((_, set) => +isIndependent(block, set)));
  const isCovered = (set: number, except?: Uint8Array) =>
    independent.some((flags) => flags !== except && flags[set] === 1);
  let uncovered = range(sets).filter((set) => !isCovered(set));

  while (uncovered.length > 0) {
    if (budget.isSpent) return undefined;
    const position = space.positionsOf(random.pick(uncovered))[random.below(strength)] ?? 0;
    const chosen = random.below(count);
    const [block, flags] = [blocks[chosen] ?? [], independent[chosen] ?? new Uint8Array()];
    const atStake = space.setsAt(position).filter((set) => !isCovered(set, flags));
    budget.spend(
      VECTORS_PER_MOVE * strength * 30 + space.setsAt(position).length * count * 4 + uncovered.length * 10,
    );

    let best = block[position] ?? [];
    let fewest = atStake.filter((set) => flags[set] === 0).length + (random.below(UPHILL_ODDS) === 0 ? 1 : 0);
    for (let attempt = 0; attempt < VECTORS_PER_MOVE && fewest > 0; attempt++) {
      const vector = withPrefix(prefixes[position] ?? [], randomVector());
      block[position] = vector;
      let lost = 0;
      for (const set of atStake) if (!isIndependent(block, set) && ++lost > fewest) break;
      if (lost <= fewest) [best, fewest] = [vector, lost];
    }
    block[position] = best;
    for (const set of space.setsAt(position)) flags[set] = +isIndependent(block, set);
    uncovered = [...new Set([...uncovered, ...atStake])].filter((set) => !isCovered(set));
  }
  return { field, blocks, shared };
}

/** Spreads the positions evenly over the directions that one or two shared coordinates can take. */
function sharedPrefix({ order }: FiniteField, position: number, shared: number): number[] {
  const direction = position % (order + 1);
  return shared === 2 && direction === order ? [0, 1] : [1, direction];
}

/** Gaussian elimination, on one scratch matrix. */
function independenceTest(field: FiniteField, { strength, positions }: TupleSpace, budget: WorkBudget) {
  const matrix = new Uint16Array(strength * strength);
  return (block: Block, set: number): boolean => {
    budget.spend(strength * strength * 2);
    for (let line = 0, at = 0; line < strength; line++) {
      for (const entry of block[positions[set * strength + line] ?? 0] ?? []) matrix[at++] = entry;
    }
    for (let line = 0; line < matrix.length; line += strength) {
      let pivot = 0;
      while (pivot < strength && matrix[line + pivot] === 0) pivot++;
      if (pivot === strength) return false;
      const scale = field.negate(field.invert(matrix[line + pivot] ?? 0));
      for (let below = line + strength; below < matrix.length; below += strength) {
        const factor = field.multiply(scale, matrix[below + pivot] ?? 0);
        for (let column = pivot; column < strength; column++) {
          const change = field.multiply(factor, matrix[line + column] ?? 0);
          matrix[below + column] = field.add(matrix[below + column] ?? 0, change);
        }
      }
    }
    return true;
  };
}
