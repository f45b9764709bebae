import { once } from 'node:events';
import type { Library } from '../../library/library.ts';
import type { TestResult } from '../../model/test.ts';
import type { CallHandler } from '../ipc/call-types.ts';

/** Replays a bug's film, not just its steps, so that the tester also sees each menu open. */
export const replay: CallHandler<'bugs.replay', Library> = async (library, { bugId }, context) => {
  const { signal, report } = context;
  const stopped = once(signal, 'abort');
  const { film, finding, startFrame } = library.bugs.detail(bugId);
  const { session, steps, lingerMs, judge } = await library.live.openBug(bugId, {
    onFrame: (picture, area) => report({ type: 'frame', picture, area }),
  });
  let goOn: () => void = () => undefined;
  context.onControl(() => goOn());

  async function play(): Promise<{ done: number; result: TestResult }> {
    for (const [done, { event, value, inserted, planned }] of film.entries()) {
      report({ type: 'waiting', done });
      await Promise.race([new Promise<void>((resolve) => (goOn = resolve)), stopped]);
      signal.throwIfAborted();
      const result = await session.perform((inserted ? undefined : steps[planned]) ?? { event, value });
      // A planned step finds its own way if one that only led to it is no longer possible.
      const blocked = !inserted && result.outcomes.some((outcome) => outcome !== 'done');
      if (blocked || result.ended !== 'completed' || judge(result).kind === 'reproduced')
        return { done: done + 1, result };
    }
    return { done: film.length, result: await session.linger(lingerMs) };
  }

  try {
    const { done, result } = await play();
    const judged = judge(result);
    // A difference from a reference build throws nothing, and a live session does not compare states.
    const verdict = finding.difference && judged.kind === 'passed' ? ({ kind: 'unjudged' } as const) : judged;
    report({ type: 'waiting', done, verdict });
    // A watched replay takes no pictures of its steps, so a bug that has none is filmed on its own.
    if (startFrame === undefined && ['reproduced', 'unjudged'].includes(verdict.kind)) {
      await library.start('attempt', { bugId }).done;
      context.wrote(['bugs']);
    }
    await stopped;
  } finally {
    await session.close();
  }
};
