import type { ReplayCase, ReplayVerdict } from '../bugs/replay-verdict.ts';

/** What came of a replay, in a sentence or two. */
export function describeReplay({ steps, expected }: ReplayCase, verdict: ReplayVerdict): string {
  switch (verdict.kind) {
    case 'reproduced':
      return `${expected ? 'Reproduced' : 'Failed'}: ${verdict.finding.message}`;
    case 'ignored':
      return `It failed as before, but the design ignores that: ${verdict.finding.message}`;
    case 'other-failure':
      return `Not reproduced, but it failed in another way: ${verdict.finding.message}`;
    case 'passed':
      return `${expected ? 'Not reproduced' : 'Passed'}: every step was done and nothing failed.`;
    case 'blocked': {
      const step = steps[verdict.step];
      const which = step ? `Step ${verdict.step + 1} of ${steps.length} (${step.event})` : 'The start';
      return `${which} could not be done. ${verdict.obstacle.detail}`;
    }
  }
}
