import type { Bug, Identity } from '../model/bug.ts';
import type { Finding } from '../model/finding.ts';
import type { TestFinding, TestResult } from '../model/test.ts';
import { causeOf, sameCause, wordingOf } from './cause.ts';

type Performed = Pick<TestResult, 'performed'>;

/** How sure it is that two failures are one bug. */
const LIKENESS = { none: 0, namesake: 1, sameSite: 2, sameWording: 3, certain: 4 };

export function identityOf(finding: TestFinding, { performed }: Performed, build: string): Identity {
  return { ...causeOf(finding, performed.slice(0, finding.after + 1)), message: finding.message, build };
}

/** The one answer to "is this the same bug?". Within a build the site decides; across builds, lines move. */
function likeness(known: Identity, seen: Identity, kind: Finding['kind']): number {
  if (known.signature !== seen.signature) return LIKENESS.none;
  const sameSite = sameCause(known, seen);
  if (known.build === seen.build) return sameSite ? LIKENESS.certain : LIKENESS.none;
  const sameWording = wordingOf(known.message) === wordingOf(seen.message);
  if (sameSite) return sameWording ? LIKENESS.certain : LIKENESS.sameSite;
  // The step that an exit follows, or the calls in a hang, do not move.
  if (kind !== 'exception') return LIKENESS.none;
  return sameWording ? LIKENESS.sameWording : LIKENESS.namesake;
}

function likeliest<Item>(items: Item[], likenessOf: (item: Item) => number): Item | undefined {
  const ranks = items.map(likenessOf);
  const best = Math.max(LIKENESS.none, ...ranks);
  return best > LIKENESS.none ? items[ranks.indexOf(best)] : undefined;
}

export function isSameBug(known: Identity, seen: Identity, kind: Finding['kind']): boolean {
  return likeness(known, seen, kind) > LIKENESS.none;
}

/** The known bug that a failure is. An ignored bug would hide it, so takes only a failure worded like itself. */
export function matchBug<Known extends Bug>(seen: Identity, bugs: Known[]): Known | undefined {
  return likeliest(bugs, (bug) => {
    const rank = likeness(bug, seen, bug.kind);
    return bug.ignored && rank < LIKENESS.sameWording ? LIKENESS.none : rank;
  });
}

/** The finding, among some of a test of `build`, that is the known bug. */
export function matchFinding(
  known: Identity,
  findings: TestFinding[],
  result: Performed,
  build: string,
): TestFinding | undefined {
  return likeliest(findings, (finding) => likeness(known, identityOf(finding, result, build), finding.kind));
}
