import type { Bug, Identity } from '../model/bug.ts';
import type { Finding } from '../model/finding.ts';
import type { TestFinding, TestResult } from '../model/test.ts';
import { withoutNativeStack } from '../stacks/native.ts';
import { causeOf, sameCause, stepOf, wordingOf } from './cause.ts';

type Performed = Pick<TestResult, 'performed'>;

/** How sure it is that two failures are one bug. */
const LIKENESS = { none: 0, namesake: 1, sameSite: 2, sameWording: 3, certain: 4 };

export function identityOf(finding: TestFinding, { performed }: Performed, build: string): Identity {
  const steps = performed.slice(0, finding.after + 1);
  const stackless = withoutNativeStack(finding);
  return {
    ...causeOf(finding, steps),
    message: finding.message,
    build,
    ...(stackless && { stackless: causeOf(stackless, steps) }),
  };
}

/** The one answer to "is this the same bug?". Within a build the site decides; across builds, lines move. */
function likeness(known: Identity, seen: Identity, kind: Finding['kind']): number {
  if (known.signature !== seen.signature) {
    // A bug that was stored before native failures had stacks, or met where the probe could not be loaded.
    return seen.stackless && sameCause(known, seen.stackless) ? LIKENESS.sameWording : LIKENESS.none;
  }
  const sameSite = sameCause(known, seen);
  if (known.build === seen.build) return sameSite ? LIKENESS.certain : LIKENESS.none;
  const sameWording = wordingOf(known.message) === wordingOf(seen.message);
  if (sameSite) return sameWording ? LIKENESS.certain : LIKENESS.sameSite;
  // Offsets move with every build, but the step that a failure follows does not, nor do the calls in a hang.
  const step = stepOf(seen);
  if (step === undefined ? kind === 'hang' || kind === 'state' : step !== stepOf(known)) return LIKENESS.none;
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

export function isCertainly(known: Identity, seen: Identity, kind: Finding['kind']): boolean {
  return likeness(known, seen, kind) === LIKENESS.certain;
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
