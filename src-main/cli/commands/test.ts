import { defaultSettings } from '../../library/default-settings.ts';
import { prepareFolder } from '../../library/write-reports.ts';
import { followJob } from '../follow-job.ts';
import type { ProgramOptions } from '../options.ts';
import type { Invocation } from '../outcome.ts';
import { reportingErrors } from '../reporting-errors.ts';
import { runOutcome } from '../run-outcome.ts';
import { withLibrary } from '../with-library.ts';
import { overridesOf, projectOf, withProject } from '../with-project.ts';

interface Options extends ProgramOptions {
  strategy?: string;
  testSize?: number;
  resume?: boolean;
}

function resume(invocation: Invocation<Options>) {
  const { operands, command, options } = invocation;
  return withLibrary(options, async (library) => {
    const named = operands.length + command.length > 0;
    const { id } = library.runs.latest(named ? projectOf(library, invocation) : undefined);
    prepareFolder(options.out);
    const input = {
      runId: id,
      budgetMs: options.budget,
      workers: options.workers,
      ...overridesOf(invocation),
    };
    await followJob(library, 'resume', input);
    return runOutcome(library, id, options.out);
  });
}

export const action = reportingErrors<Options>((invocation) => {
  const { strategy = defaultSettings().strategy, testSize, out } = invocation.options;
  if (invocation.options.resume) return resume(invocation);
  return withProject(invocation, async (library, { budgetMs, workers, seed, ...job }) => {
    prepareFolder(out);
    const settings = { strategy, budgetMs, workers, seed, testSize };
    const { runId } = await followJob(library, 'test', { ...job, settings });
    return runOutcome(library, runId, out);
  });
});
