import { describe, expect, it } from 'vitest';
import { expectationOf } from '../../../src-main/files/replay-file.ts';
import { describeReplay } from '../../../src-main/report/describe-replay.ts';
import { replay } from '../../support/bare-contexts.ts';
import { uncaught } from '../../support/traces.ts';
import { lettersOf, scriptedExecutor, stepsFrom } from './scripted-executor.ts';

const BUG = uncaught('java.lang.Error: "no"', 'app.A.a(A.java:1)');

describe('replay', () => {
  const executor = scriptedExecutor((done) => {
    const last = lettersOf(done).at(-1);
    if (last === 'd')
      return { infeasible: { reason: 'covered', detail: 'The dialog "Tips" was in the way.' } };
    return { finding: { b: BUG, o: uncaught('java.lang.Error: other', 'app.B.b(B.java:1)') }[last] };
  });

  it.each([
    ['ab', BUG, true, 'Reproduced: java.lang.Error: "no"'],
    ['aa', BUG, false, 'Not reproduced: every step was done and nothing failed.'],
    ['ob', BUG, false, 'Not reproduced, but it failed in another way: java.lang.Error: other'],
    ['adb', BUG, false, 'Step 2 of 3 (d) could not be done. The dialog "Tips" was in the way.'],
    ['aa', undefined, false, 'Passed: every step was done and nothing failed.'],
    ['ao', undefined, true, 'Failed: java.lang.Error: other'],
  ])('explains %s (%#)', async (letters, finding, reproduced, summary) => {
    const script = { steps: stepsFrom(letters), expected: finding && expectationOf(finding) };
    const verdict = await replay(script, executor);
    expect([verdict.kind === 'reproduced', describeReplay(script, verdict)]).toEqual([reproduced, summary]);
  });
});
