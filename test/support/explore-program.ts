import { Explorer } from '../../src-main/explore/explorer.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import type { ProbeHits } from '../../src-main/model/test.ts';
import { runStrategy } from '../../src-main/engine/run-strategy.ts';
import { workersFor } from './java-fixture.ts';

/** Explores a program and keeps the coverage probes that fire, and when each event was first operated. */
export async function exploreProgram(
  command: string[],
  { seconds, coverage = false, workers = 1 }: { seconds: number; coverage?: boolean; workers?: number },
) {
  const executor = workersFor(command, { coverage, count: workers });
  const model = new ModelBuilder();
  const hits: ProbeHits[] = [];
  const operatedAtMs = new Map<string, number>();
  const began = Date.now();
  try {
    await runStrategy({
      strategy: new Explorer(model, { isExcluded: () => false }),
      executor,
      model,
      deadline: began + seconds * 1000,
      onResult(_, result) {
        hits.push(...result.hits);
        for (const { event } of result.performed)
          operatedAtMs.set(event, operatedAtMs.get(event) ?? Date.now() - began);
      },
    });
    return { model: model.snapshot(), hits, operatedAtMs, info: await executor.describe() };
  } finally {
    await executor.close();
  }
}
