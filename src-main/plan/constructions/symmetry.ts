import { range, type Row } from '../basics/row.ts';
import type { Shape } from '../basics/shape.ts';
import { FiniteField, isPrimePower } from './finite-field.ts';

/** The image of each number. */
export type Permutation = number[];

export interface SymbolGroup {
  /** Every element of the group. */
  renamings: Permutation[];
  /** A tuple that some renaming other than the identity leaves alone has an image made of these symbols. */
  core: number[];
}

/** A group that acts on rows by renaming their symbols and rotating their positions. */
export interface Symmetry extends SymbolGroup {
  /** Every power of one rotation. */
  rotations: Permutation[];
}

/** The distinct images of some starter rows. */
export function develop(starters: Row[], { renamings, rotations }: Symmetry): Row[] {
  const images = starters.flatMap((starter) =>
    rotations.flatMap((rotation) =>
      renamings.map((renaming) => rotation.map((position) => renaming[starter[position] ?? 0] ?? 0)),
    ),
  );
  return [...new Map(images.map((row) => [row.join(), row])).values()];
}

/** Rotations within cycles of equal length, which leave at most one position still. The longest comes first. */
export function rotationGroups(length: number): Permutation[][] {
  const cycles = range(length + 1).filter((cycle) => cycle > 0 && length % cycle <= 1);
  return cycles.reverse().map((cycle) =>
    range(cycle).map((turn) =>
      range(length).map((position) => {
        const first = position - (position % cycle);
        return first + cycle > length ? position : first + ((position + turn) % cycle);
      }),
    ),
  );
}

/** Cyclic and affine groups that leave the last few symbols fixed, and the projective group, which moves all. */
export function symbolGroups({ strength, symbols }: Shape): SymbolGroup[] {
  const largestCore = strength === 2 ? 3 : 2;
  const groups: SymbolGroup[] = [];
  for (let moved = symbols; moved >= Math.max(2, symbols - largestCore); moved--) {
    const fixed = range(symbols).slice(moved);
    const renaming = (map: (symbol: number) => number) => [...range(moved).map(map), ...fixed];
    const shifts = range(moved);
    groups.push({
      renamings: shifts.map((shift) => renaming((symbol) => (symbol + shift) % moved)),
      core: fixed,
    });
    if (strength === 2 || moved === 2 || fixed.length > 1 || !isPrimePower(moved)) continue;

    const field = new FiniteField(moved);
    const affine = field.powers.flatMap((factor) =>
      shifts.map((shift) => renaming((symbol) => field.add(field.multiply(factor, symbol), shift))),
    );
    groups.push({ renamings: affine, core: [0, ...fixed] });
    if (fixed.length === 1 && strength > 3)
      groups.push({ renamings: projective(field, affine), core: [0, ...fixed] });
  }
  return groups.sort((a, b) => b.renamings.length - a.renamings.length);
}

/** PGL(2, q), with the last symbol as infinity: the affine maps, alone or after 1 / (x + pole). */
function projective(field: FiniteField, affine: Permutation[]): Permutation[] {
  const infinity = field.order;
  const inversions = range(field.order).map((pole) => [
    ...range(field.order).map((symbol) => field.invert(field.add(symbol, pole)) || infinity),
    0,
  ]);
  const composed = inversions.flatMap((inversion) =>
    affine.map((map) => inversion.map((symbol) => map[symbol] ?? 0)),
  );
  return [...affine, ...composed];
}
