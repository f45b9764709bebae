import type { Finding } from '../model/finding.ts';
import { type Cause, sameCause, wordingOf } from './cause.ts';

export interface KnownBug extends Cause {
  message: string;
  /** Whether the build under test has shown it, so that its site is of that build. */
  current: boolean;
}

/** The known bug that a finding is. The caller then gives that bug the finding's site. */
export function matchBug<Bug extends KnownBug>(
  finding: Finding,
  cause: Cause,
  known: Bug[],
): Bug | undefined {
  const namesakes = known.filter(({ signature }) => signature === cause.signature);
  const earlier = namesakes.filter(({ current }) => !current);
  const worded = earlier.filter(({ message }) => wordingOf(message) === wordingOf(finding.message));
  const here = (bug: Bug) => sameCause(bug, cause);
  // Lines move from build to build. The step that an exit follows, or the calls in a hang, do not.
  const mayHaveMoved = finding.kind === 'exception';
  return (
    namesakes.find((bug) => bug.current && here(bug)) ??
    worded.find(here) ??
    (mayHaveMoved ? worded[0] : undefined) ??
    earlier.find(here) ??
    (mayHaveMoved ? earlier[0] : undefined)
  );
}
