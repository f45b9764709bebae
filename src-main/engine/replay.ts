import type { Finding } from '../model/finding.ts';
import type { Infeasible, TestOptions, TestResult } from '../model/test.ts';
import type { Executor } from '../model/executor.ts';
import { LINGER_MS } from '../bugs/failure.ts';
import type { Replay } from '../files/replay-file.ts';
import { signatureOf } from '../bugs/cause.ts';
import { differenceFinding, propertyOf, statesOf } from '../bugs/state-difference.ts';

export interface ReplayOutcome {
  /** It failed as the file says it does. A file that expects no failure is reproduced by any. */
  reproduced: boolean;
  /** The expected finding if there is one, else any other. */
  finding: Finding | undefined;
  /** Set when a step could not be done, so that the replay says nothing of the bug. `step` counts from 0. */
  blocked: (Infeasible & { step: number }) | undefined;
  /** What happened, in a sentence or two. */
  summary: string;
  result: TestResult;
}

type Script = Pick<Replay, 'steps' | 'expected'>;

function lastingDifference({ expected }: Script, result: TestResult): Finding[] {
  const state = statesOf(result).at(-1);
  if (!expected?.difference || !state || result.ended !== 'completed') return [];
  const actual = propertyOf(state, expected.difference);
  return actual === expected.difference.expected
    ? []
    : [differenceFinding({ ...expected.difference, actual })];
}

function blockedStep({ steps }: Script, { outcomes, ended }: TestResult): ReplayOutcome['blocked'] {
  for (const [step, outcome] of outcomes.entries()) {
    if (outcome !== 'done') return { ...outcome, step };
  }
  return ended === 'quit' && outcomes.length < steps.length
    ? { reason: 'missing', detail: 'The program had quit.', step: outcomes.length }
    : undefined;
}

export function judgeReplay(script: Script, result: TestResult): ReplayOutcome {
  const { steps, expected } = script;
  const stuck = blockedStep(script, result);
  const findings = [...result.findings, ...(stuck ? [] : lastingDifference(script, result))];
  const same = findings.find((finding) => !expected || signatureOf(finding) === expected.signature);
  const finding = same ?? findings[0];
  const blocked = finding ? undefined : stuck;

  const lacks = result.suppressed.map(({ suppression }) => ` ${suppression?.explanation ?? ''}`).join('');
  let summary = `${expected ? 'Not reproduced' : 'Passed'}: every step was done and nothing failed.${lacks}`;
  if (same) summary = `${expected ? 'Reproduced' : 'Failed'}: ${same.message}`;
  else if (finding) summary = `Not reproduced, but it failed in another way: ${finding.message}`;
  else if (blocked) {
    const { event = '' } = steps[blocked.step] ?? {};
    summary = `Step ${blocked.step + 1} of ${steps.length} (${event}) could not be done. ${blocked.detail}${lacks}`;
  }
  return { reproduced: same !== undefined, finding, blocked, summary, result };
}

/** Runs the steps in a new process, and stops at one that cannot be done. */
export async function replay(
  script: Script,
  executor: Executor,
  { signal, ...options }: TestOptions & { signal?: AbortSignal | undefined } = {},
): Promise<ReplayOutcome> {
  const states = script.expected?.difference !== undefined;
  const test = { cold: true, strict: true, lingerMs: LINGER_MS, states, ...options, steps: script.steps };
  return judgeReplay(script, await executor.run(test, signal));
}
