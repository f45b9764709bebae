import { tmpdir } from 'node:os';
import { Explorer } from '../../src-main/explore/explorer.ts';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { ModelBuilder } from '../../src-main/model/model-builder.ts';
import { programFrom } from '../../src-main/model/program.ts';
import type { ProbeHits } from '../../src-main/model/test.ts';
import { LocalWorkers } from '../../src-main/run/local-workers.ts';
import { runStrategy } from '../../src-main/run/run-strategy.ts';

/** Explores a program with one worker, and keeps the coverage probes that fire meanwhile. */
export async function exploreProgram(
  command: string[],
  { seconds, coverage = false }: { seconds: number; coverage?: boolean },
) {
  const settings = { program: programFrom(command, tmpdir()), setUp: [], oracles: DEFAULT_ORACLES, coverage };
  const executor = new LocalWorkers(settings, 1);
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
