import { compareProgram, recordProgram } from '../../engine/baseline/baseline-runs.ts';
import { loadProject } from '../loaded-project.ts';
import { prepareBaselineFolder } from '../../files/baseline-folder.ts';
import type { JobWork } from './job-work.ts';
import { addRun, recordedRun } from './recorded-run.ts';
import { withEngine } from './with-engine.ts';

export const baselineJob: JobWork<'baseline'> = (input, tools) => {
  const project = loadProject(tools.store, input.projectId, input);
  prepareBaselineFolder(input.folder);
  return withEngine(tools, { ...input, project }, (context) => recordProgram(context, input));
};

export const compareJob: JobWork<'compare'> = (input, tools) => {
  const { projectId, folder, budgetMs, workers } = input;
  const project = loadProject(tools.store, projectId, input);
  const record = addRun(tools.store, project, { strategy: 'compare', budgetMs, workers, seed: 0 });
  return recordedRun(tools, { ...input, project }, record, (context, { bugs }) =>
    compareProgram(context, bugs, folder),
  );
};
