import type { Random } from '../../model/random.ts';
import { WorkBudget } from '../basics/effort.ts';
import type { Row } from '../basics/row.ts';
import type { TupleSpace } from '../basics/tuple-space.ts';
import { dropSymbols } from './drop-symbols.ts';
import type { FamilyOption } from './family-options.ts';
import { findFamily } from './find-family.ts';
import { FiniteField } from './finite-field.ts';
import { familyRows, type HashFamily, polynomialFamily } from './hash-family.ts';

/** A covering array from linear algebra, with free cells where the field has more symbols than the shape. */
export function fieldArray(
  space: TupleSpace,
  option: FamilyOption,
  random: Random,
  budget: WorkBudget,
): Row[] | undefined {
  const field = new FiniteField(option.order);
  const family =
    option.blocks === 1
      ? polynomialFamily(field, space.strength, space.length)
      : smallestFamily(space, field, option.blocks, random, budget);
  if (!family) return undefined;
  const choices = space.length * space.symbols * (field.order - space.symbols);
  return dropSymbols(
    familyRows(family),
    field.order,
    space.symbols,
    random,
    budget.part(Math.min(budget.left / 20, choices * 5000)),
  );
}

/** The fewest blocks that a search can manage, and then the most rows in common. */
function smallestFamily(
  space: TupleSpace,
  field: FiniteField,
  fewest: number,
  random: Random,
  budget: WorkBudget,
): HashFamily | undefined {
  // Even a quick plan can afford a fraction of what it would cost to build the rows one by one.
  const steps = Math.max(budget.left / 20, space.size * 4);
  const find = (count: number, shared: number) =>
    findFamily(space, { field, count, shared }, random, new WorkBudget(steps));

  for (let count = fewest; count <= fewest + 2; count++) {
    const plain = find(count, 0);
    if (!plain) continue;
    const sharingOne = find(count, 1);
    const canShareTwo =
      sharingOne && space.strength > 2 && space.length <= (space.strength - 1) * (field.order + 1);
    return (canShareTwo ? find(count, 2) : undefined) ?? sharingOne ?? plain;
  }
  return undefined;
}
