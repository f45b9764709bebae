import { defaultSettings } from '../../workbench/default-settings.ts';
import { prepareFolder } from '../../workbench/write-reports.ts';
import { followJob } from '../follow-job.ts';
import type { ProgramOptions } from '../options.ts';
import type { Action, Invocation } from '../outcome.ts';
import { runOutcome } from '../run-outcome.ts';
import { overridesOf, projectOf, withProject } from '../with-project.ts';
import { withWorkbench } from '../with-workbench.ts';

interface Options extends ProgramOptions {
  strategy?: string;
  testSize?: number;
  resume?: boolean;
}

function resume(invocation: Invocation<Options>) {
  const { operands, command, options } = invocation;
  return withWorkbench(options, async (workbench) => {
    const named = operands.length + command.length > 0;
    const { id } = workbench.runs.latest(named ? projectOf(workbench, invocation) : undefined);
    prepareFolder(options.out);
    const input = {
      runId: id,
      budgetMs: options.budget,
      workers: options.workers,
      ...overridesOf(invocation),
    };
    await followJob(workbench, 'resume', input);
    return runOutcome(workbench, id, options.out);
  });
}

export const action: Action<Options> = (invocation) => {
  const { strategy = defaultSettings().strategy, testSize, out } = invocation.options;
  if (invocation.options.resume) return resume(invocation);
  return withProject(invocation, async (workbench, { budgetMs, workers, seed, ...job }) => {
    prepareFolder(out);
    const settings = { strategy, budgetMs, workers, seed, testSize };
    const { runId } = await followJob(workbench, 'test', { ...job, settings });
    return runOutcome(workbench, runId, out);
  });
};
