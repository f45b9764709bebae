import { exploreProgram, withModel } from '../../engine/explore-run.ts';
import { loadProject } from '../loaded-project.ts';
import type { JobWork } from './job-work.ts';
import { addRun, recordedRun } from './recorded-run.ts';
import { withEngine } from './with-engine.ts';

export const exploreJob: JobWork<'explore'> = (input, tools) => {
  const { projectId, budgetMs, workers, exploreAgain } = input;
  const project = loadProject(tools.store, projectId, input);
  const record = addRun(tools.store, project, { strategy: 'explore', budgetMs, workers, seed: 0 });
  return recordedRun(tools, { ...input, project }, record, (context, { bugs }) =>
    exploreProgram(context, bugs, exploreAgain),
  );
};

export const modelJob: JobWork<'model'> = (input, tools) =>
  withEngine(tools, { ...input, project: loadProject(tools.store, input.projectId, input) }, (context) =>
    withModel(context, { ...input, part: 'modelling' }, ({ model }) => ({ events: model.events.length })),
  );
