import type { Attempt } from '../library/views/bug.ts';

export interface Verdict {
  kind: 'reproduced' | 'other-failure' | 'blocked' | 'passed' | 'unjudged';
  /** The failure's message, or what was in the way. */
  detail: string;
}

/** What came of trying a bug's steps. */
export function verdictOf({
  reproduced,
  findings,
  outcomes,
}: Pick<Attempt, 'reproduced' | 'findings' | 'outcomes'>): Verdict {
  const [finding] = findings;
  if (finding) return { kind: reproduced ? 'reproduced' : 'other-failure', detail: finding.message };
  const obstacle = outcomes.find((outcome) => outcome !== 'done');
  return obstacle ? { kind: 'blocked', detail: obstacle.detail } : { kind: 'passed', detail: '' };
}
