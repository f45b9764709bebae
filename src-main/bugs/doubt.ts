import { describeStep } from '../model/describe-step.ts';
import type { Finding } from '../model/finding.ts';
import { type Failure, essentialSteps } from './failure.ts';

/** What the tries of a failure in new processes have shown. */
export interface Tries {
  tries: number;
  reproductions: number;
  /** Only a reused process has shown it. */
  leftOver: boolean;
  /** What looked like a hang ended after this long. */
  slowMs?: number | undefined;
}

/** Why a failure is not counted as a bug. */
export interface Doubt {
  /** The later failures with its cause that are no bugs either. */
  covers: 'all' | 'warm' | 'none';
  /** For the tester, with the steps, since there is no replay file. */
  advice: string;
}

const STEPS_TOLD = 6;

export function isDeadlock({ message }: Finding): boolean {
  return message.endsWith('deadlocked');
}

function lastSteps({ result }: Failure): string {
  const steps = essentialSteps(result.performed).map(describeStep);
  const told = [...(steps.length > STEPS_TOLD ? ['…'] : []), ...steps.slice(-STEPS_TOLD)];
  return told.length > 0 ? ` Steps: ${told.join('; ')}.` : '';
}

/**
 * An exception in a new process proves a fault, however rare. A silence does not, unless it is a deadlock,
 * and nor does anything in a process that Rummage's own restarts may have left in a state that no user could.
 */
export function doubtOf(found: Failure & Tries): Doubt | undefined {
  const { finding, tries, reproductions, leftOver, slowMs } = found;
  const doubt = (covers: Doubt['covers'], advice: string) => ({ covers, advice: advice + lastSteps(found) });
  if (reproductions > 0) return undefined;
  if (slowMs !== undefined) {
    return doubt('all', `It was slow work, not a hang: it ended after ${Math.round(slowMs / 1000)} s.`);
  }
  if (leftOver) {
    return doubt(
      'warm',
      `It showed in a process that earlier tests had used, and not in a new one (0 of ${tries}). The cause is what those tests left behind, or a rare race.`,
    );
  }
  if (finding.kind !== 'hang' || isDeadlock(finding)) return undefined;
  return tries === 0
    ? doubt('none', 'There was no time to tell this from slow work. Give a larger budget.')
    : doubt('none', 'The program answered when the steps were tried again.');
}
