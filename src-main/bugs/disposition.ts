import type { Tries } from '../model/bug.ts';
import { isBuiltIn } from '../model/check.ts';
import { describeStep } from '../model/describe-step.ts';
import type { Finding } from '../model/finding.ts';
import type { SetApart } from '../model/run.ts';
import type { Failure } from './failure.ts';
import { mayBeSlowWork } from './status.ts';
import { essentialSteps } from './steps.ts';

/** Where a finding ends up. Every finding has one. */
export type Disposition =
  | { kind: 'bug' | 'ignored' }
  /** It may be a bug, and there is no evidence either way. */
  | { kind: 'unsettled' }
  | ({ kind: 'set-apart' } & SetApart);

/** What the tries of a failure in new processes have shown. */
export interface Confirmation extends Tries {
  /** The tries in which every step was done, and nothing failed in the same way. */
  passes: number;
  /** Whether only reused processes have shown it. */
  onlyWarm: boolean;
  /** What looked like a hang ended after this long. */
  slowMs?: number;
}

const STEPS_TOLD = 6;

/** For a finding as a worker reports it. */
export function dispositionOf(finding: Finding): Disposition {
  if (!finding.suppression) return { kind: mayBeSlowWork(finding) ? 'unsettled' : 'bug' };
  const { reason, explanation } = finding.suppression;
  return reason === 'ignored' ? { kind: 'ignored' } : { kind: 'set-apart', finding, reason, explanation };
}

/** What is set apart has no replay file, so its explanation tells the steps. */
function lastSteps({ result }: Failure): string {
  const steps = essentialSteps(result.performed).map(describeStep);
  const told = [...(steps.length > STEPS_TOLD ? ['…'] : []), ...steps.slice(-STEPS_TOLD)];
  return told.length > 0 ? ` Steps: ${told.join('; ')}.` : '';
}

/** For a failure that will be tried no more. Only a try that ran to its end can speak against it. */
export function dispositionAfter(failure: Failure, confirmation: Confirmation): Disposition {
  const { finding } = failure;
  const { reproductions, passes, onlyWarm, slowMs } = confirmation;
  const setApart = (reason: SetApart['reason'], evidence: string): Disposition => {
    return { kind: 'set-apart', finding, reason, explanation: evidence + lastSteps(failure) };
  };
  if (reproductions > 0) return { kind: 'bug' };
  if (finding.property !== undefined && (passes > 0 ? !onlyWarm : isBuiltIn(finding.property))) {
    return setApart('not-repeated', 'A wrong result counts only once a new process has shown it again.');
  }
  if (passes === 0) return dispositionOf(finding);
  if (slowMs !== undefined) {
    return setApart(
      'slow-work',
      `It was slow work, not a hang: it ended after ${Math.round(slowMs / 1000)} s.`,
    );
  }
  if (onlyWarm) {
    return setApart(
      'reused-process',
      `It showed in a process that earlier tests had used, and not in a new one (0 of ${passes}). The cause is what those tests left behind, or a rare race.`,
    );
  }
  if (!mayBeSlowWork(finding)) return { kind: 'bug' };
  return setApart('not-repeated', 'The program answered when the steps were tried again.');
}

/** Whether the evidence that set one failure apart also holds for a later one with the same cause. */
export function alsoHoldsFor({ reason }: SetApart, { finding, result }: Failure): boolean {
  if (reason === 'slow-work') return mayBeSlowWork(finding);
  return reason === 'error-box' || (reason === 'reused-process' && result.warm);
}
