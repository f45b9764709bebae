import { checkedDesign } from '../design/checked-design.ts';
import type { Design } from '../design/design.ts';
import { runStrategy } from '../engine/run-strategy.ts';
import { Explorer } from '../explore/explorer.ts';
import { joinHandlers } from '../mine/join.ts';
import { mineSource } from '../mine/mine-source.ts';
import type { EventId, Model } from '../model/event.ts';
import type { ProgramInfo } from '../model/executor.ts';
import type { HandlerMap } from '../model/handler.ts';
import { ModelBuilder } from '../model/model-builder.ts';
import type { StrategyMemory } from '../model/strategy.ts';
import type { TestResult } from '../model/test.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { createStrategy } from '../strategies/create-strategy.ts';
import { withWorker } from '../workers/open-workers.ts';

/** What every strategy of a comparison starts from. */
export interface ExperimentSetUp {
  settings: WorkerSettings;
  model: Model;
  handlers: HandlerMap;
  design: Design;
  isExcluded: (id: EventId) => boolean;
  /** What exploring measured of each event, as a later run would have it. */
  memory: StrategyMemory;
  /** For code coverage. */
  info: ProgramInfo;
  sourceFiles?: string[];
}

export interface SetUpRequest {
  settings: WorkerSettings;
  designText?: string;
  designName?: string;
  source?: string;
  encoding?: string;
  exploreMs: number;
}

/** Explores the program and mines its source, once for all strategies. */
export async function prepareExperiment(request: SetUpRequest): Promise<ExperimentSetUp> {
  const { settings, designText = '', designName = 'design', source, exploreMs } = request;
  const mined = source === undefined ? undefined : await mineSource(source, undefined, request.encoding);
  const builder = new ModelBuilder();
  const explored: TestResult[] = [];
  const info = await withWorker(settings, async (executor) => {
    const strategy = new Explorer(builder, checkedDesign(designText, designName));
    const deadline = Date.now() + exploreMs;
    await runStrategy({ strategy, executor, model: builder, deadline, onResult: (_, r) => explored.push(r) });
    return executor.describe();
  });
  const model = builder.snapshot();
  const { design, isExcluded } = checkedDesign(designText, designName, model);
  const sourceFiles = mined && Object.keys(mined.paths);
  const known = { design, isExcluded, handlers: joinHandlers(mined, model) };
  const run = { ...known, explored, model: builder, seed: 0, timeLeftMs: () => 0, capacity: 1 };
  return { ...known, settings, model, memory: createStrategy('monkey', run).save(), info, sourceFiles };
}
