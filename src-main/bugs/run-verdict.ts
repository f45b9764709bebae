import type { Bug } from '../model/bug.ts';
import type { Gap, RunInsights, RunState, RunTotals } from '../model/run.ts';
import { isOpen, isUnsettled } from './status.ts';

export interface RunVerdict {
  /** Only `passed` says that the program was tested and is clean. */
  kind: 'passed' | 'failed' | 'inconclusive';
  /** Why it could not pass. A failed run may have some too. */
  gaps: Gap[];
}

export interface RunFacts extends Pick<RunInsights, 'gaps' | 'notRetried'> {
  state: RunState;
  /** Why it `failed`. */
  problem?: string | undefined;
  totals: Pick<RunTotals, 'tests' | 'events'>;
  /** Each with the status that the run gave it. */
  bugs: Pick<Bug, 'id' | 'status' | 'ignored' | 'message'>[];
}

const UNFINISHED: Record<Exclude<RunState, 'finished'>, string> = {
  running: 'The run has not finished yet.',
  stopped: 'The run was stopped before its end.',
  interrupted: 'The run was interrupted before its end.',
  failed: 'The run could not be finished.',
};

function* gapsIn({ state, problem, totals, bugs, gaps, notRetried }: RunFacts): Generator<Gap> {
  yield* gaps;
  if (state !== 'finished') {
    yield { reason: 'unfinished', explanation: `${UNFINISHED[state]} ${problem ?? ''}`.trim() };
  } else if (gaps.length === 0 && (totals.tests === 0 || totals.events === 0)) {
    yield {
      reason: 'nothing-tested',
      explanation:
        'No test gave the program any input. Check what the design excludes, or give a larger budget.',
    };
  }
  for (const { id, message } of bugs.filter(isUnsettled)) {
    yield {
      reason: 'unsettled',
      explanation: `The program stopped answering (bug ${id}: ${message}), and no replay has told that from slow work. Run again, with a larger budget.`,
    };
  }
  // An unchanged program still has its bugs, so running again must not turn a failed run green.
  const open = notRetried.filter(({ reason }) => reason === 'no-time' || reason === 'same-build');
  if (open.length > 0) {
    const explanation = `An earlier run found bugs that this one neither met nor showed to be fixed: ${open.map(({ bug }) => bug).join(', ')}.`;
    yield { reason: 'not-retried', explanation };
  }
}

/** What a run concludes. It is worked out whenever it is read, since the tester may ignore a bug later. */
export function runVerdict(facts: RunFacts): RunVerdict {
  const gaps = [...gapsIn(facts)];
  if (gaps.some(({ reason }) => reason === 'broken-check')) return { kind: 'inconclusive', gaps };
  if (facts.bugs.some(isOpen)) return { kind: 'failed', gaps };
  return { kind: gaps.length > 0 ? 'inconclusive' : 'passed', gaps };
}
