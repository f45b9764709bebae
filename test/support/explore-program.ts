import { Explorer } from '../../src-main/explore/explorer.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import type { ProbeHits } from '../../src-main/model/test.ts';
import { runStrategy } from '../../src-main/run/run-strategy.ts';
import { workersFor } from './java-fixture.ts';

/** Explores a program with one worker, and keeps the coverage probes that fire meanwhile. */
export async function exploreProgram(
  command: string[],
  { seconds, coverage = false }: { seconds: number; coverage?: boolean },
) {
  const executor = workersFor(command, { coverage });
  const model = new ModelBuilder();
  const hits: ProbeHits[] = [];
  try {
    await runStrategy({
      strategy: new Explorer(model, { isExcluded: () => false }),
      executor,
      model,
      deadline: Date.now() + seconds * 1000,
      onResult: (_, result) => hits.push(...result.hits),
    });
    return { model: model.snapshot(), hits, classPath: executor.classPath };
  } finally {
    await executor.close();
  }
}
