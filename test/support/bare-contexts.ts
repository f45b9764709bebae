import { failureIn } from '../../src-main/bugs/failure.ts';
import { replayVerdict } from '../../src-main/bugs/replay-verdict.ts';
import { compareWithBaseline } from '../../src-main/engine/baseline/state-oracle.ts';
import { replayTest } from '../../src-main/engine/replay.ts';
import { shrink } from '../../src-main/engine/shrink/shrink.ts';
import { loadBaseline } from '../../src-main/files/baseline-folder.ts';

// Parts of the engine on a bare executor, with no run around them and all the time that they want.

export function shrinkFirstFinding(executor, model, steps, result) {
  const failure = failureIn({ steps, result }, result.findings[0], model);
  return shrink(failure, { run: (test) => executor.run(test), model, isTimeUp: () => false });
}

export async function replay(replayed, executor) {
  return replayVerdict(replayed, await executor.run(replayTest(replayed)));
}

export function stateContext(executor, folder) {
  return {
    run: (test) => executor.run(test),
    workers: executor.capacity,
    folder,
    schedule: { allot: () => () => 600_000 },
  };
}

export async function compare(accepted, context) {
  return compareWithBaseline(loadBaseline(context.folder), accepted, context);
}
