import { existsSync } from 'node:fs';
import { compareProgram, recordProgram } from '../../engine/baseline/baseline-runs.ts';
import type { OpenReference } from '../../engine/baseline/shrink-difference.ts';
import { NO_GRANTS } from '../../model/program.ts';
import { checkStrategyName } from '../../strategies/create-strategy.ts';
import { defaultSettings } from '../default-settings.ts';
import { loadProject } from '../loaded-project.ts';
import { prepareBaselineFolder } from '../../files/baseline-folder.ts';
import type { JobWork } from './job-work.ts';
import { addRun, recordedRun } from './recorded-run.ts';
import { withEngine } from './with-engine.ts';

export const baselineJob: JobWork<'baseline'> = (input, tools) => {
  const project = loadProject(tools.store, input.projectId, input);
  const { strategy = defaultSettings().strategy, budgetMs, workers, seed } = input;
  const settings = { strategy: checkStrategyName(strategy), budgetMs, workers, seed };
  prepareBaselineFolder(input.folder);
  return withEngine(tools, { ...input, project }, (context) =>
    recordProgram(context, { ...input, settings }),
  );
};

export const compareJob: JobWork<'compare'> = (input, tools) => {
  const { projectId, folder, budgetMs, workers } = input;
  const project = loadProject(tools.store, projectId, input);
  const record = addRun(tools.store, project, { strategy: 'compare', budgetMs, workers, seed: 0 });
  const { program } = project.settings;
  // The command comes from the baseline's folder, so it is run only in the sandbox, and may change nothing outside.
  const grants = { ...NO_GRANTS, readable: program.grants.readable };
  const openReference: OpenReference = ({ command, folder }) =>
    program.grants.unconfined || !existsSync(folder)
      ? undefined
      : tools.openWorkers(
          { ...project.settings, coverage: true, program: { ...program, command, folder, grants } },
          1,
        );
  return recordedRun(tools, { ...input, project }, record, (context, { bugs }) =>
    compareProgram(context, bugs, folder, openReference),
  );
};
