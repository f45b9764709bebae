import type { Random } from '../../model/random.ts';
import type { WorkBudget } from '../basics/effort.ts';
import { range, type Row } from '../basics/row.ts';
import type { TupleSpace } from '../basics/tuple-space.ts';
import { Orbits } from './orbits.ts';
import { StarterSearch } from './starter-search.ts';
import { develop, rotationGroups, type SymbolGroup, symbolGroups, type Symmetry } from './symmetry.ts';

/** With more starters than this, a symmetry does little for the search. */
const MOST_STARTERS = 40;
const ROUNDS = 5;
const LEAST_KEPT = 3;

interface Candidate {
  symmetry: Symmetry;
  /** They cover the short orbits, which starters would meet only by wasting rows. */
  coreRows: Row[];
  orbits: Orbits;
  search?: StarterSearch;
}

/**
 * Looks for arrays of fewer than `toBeat` rows that are the images of a few starters under a group.
 * No group is best everywhere, so they race, and after each round the half that misses the most drops out.
 * Gives the smallest whole array, and the nearest misses below it, which repair may yet make smaller.
 */
export function groupArrays(space: TupleSpace, toBeat: number, random: Random, budget: WorkBudget): Row[][] {
  let whole: Row[] | undefined;
  const advance = (candidate: Candidate, share: WorkBudget): boolean => {
    const { symmetry, coreRows, orbits } = candidate;
    for (;;) {
      const count = Math.floor(((whole?.length ?? toBeat) - 1 - coreRows.length) / orderOf(symmetry));
      if (count < 1 || count * orderOf(symmetry) + coreRows.length < space.perSet) return false;
      if (candidate.search?.closest.starters.length !== count) {
        const task = { orbits, due: orbits.isFull, alphabet: range(space.symbols), count };
        candidate.search = new StarterSearch(space, task, random);
      }
      if (!candidate.search.run(share)) return true;
      whole = rowsOf(candidate);
    }
  };

  let candidates = findCandidates(space, toBeat, random, budget.part(budget.left / ROUNDS));
  for (let rounds = ROUNDS; rounds > 0; rounds--) {
    const share = budget.left / rounds / candidates.length;
    candidates = candidates
      .filter((candidate) => advance(candidate, budget.part(share)))
      .sort((a, b) => tuplesMissedBy(a) - tuplesMissedBy(b))
      .slice(0, Math.max(LEAST_KEPT, Math.ceil(candidates.length / 2)));
  }
  return [...(whole ? [whole] : []), ...candidates.slice(0, LEAST_KEPT).map(rowsOf)];
}

function rowsOf({ search, symmetry, coreRows }: Candidate): Row[] {
  return [...develop(search?.closest.starters ?? [], symmetry), ...coreRows];
}

function tuplesMissedBy({ search, symmetry }: Candidate): number {
  return (search?.closest.gaps ?? 0) * orderOf(symmetry);
}

function orderOf({ renamings, rotations }: Symmetry): number {
  return renamings.length * rotations.length;
}

function findCandidates(space: TupleSpace, toBeat: number, random: Random, budget: WorkBudget): Candidate[] {
  const rotationChoices = rotationGroups(space.length);
  return symbolGroups(space).flatMap((group) => {
    const symmetries = rotationChoices
      .map((rotations) => ({ ...group, rotations }))
      .filter((symmetry) => orderOf(symmetry) < toBeat && orderOf(symmetry) * MOST_STARTERS >= toBeat);
    const coreRows = symmetries.length > 0 && !budget.isSpent && coverCore(space, group, random, budget);
    if (!coreRows) return [];
    return symmetries.flatMap((symmetry) => {
      if (budget.isSpent) return [];
      budget.spend(space.sets * 300 + (space.size / group.renamings.length) * 20);
      return [{ symmetry, coreRows, orbits: new Orbits(space, symmetry) }];
    });
  });
}

/** Covers the short orbits with starters made of the core's symbols, whose own orbits are short too. */
function coverCore(
  space: TupleSpace,
  group: SymbolGroup,
  random: Random,
  budget: WorkBudget,
): Row[] | undefined {
  if (group.core.length === 0) return [];
  const symmetry = { ...group, rotations: [range(space.length)] };
  const orbits = new Orbits(space, symmetry);
  const task = { orbits, due: orbits.isFull.map((isFull) => !isFull), alphabet: group.core };
  const share = budget.left / 50;
  let count = Math.ceil(group.core.length ** space.strength / 2);
  for (; !budget.isSpent; count += Math.ceil(count / 16)) {
    const search = new StarterSearch(space, { ...task, count }, random);
    if (search.run(budget.part(share))) return develop(search.closest.starters, symmetry);
  }
  return undefined;
}
