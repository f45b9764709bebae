import { prepareFolder } from '../../library/write-reports.ts';
import { followJob } from '../follow-job.ts';
import type { ProgramOptions } from '../options.ts';
import { reportingErrors } from '../reporting-errors.ts';
import { runOutcome } from '../run-outcome.ts';
import { withProject } from '../with-project.ts';

export const action = reportingErrors<ProgramOptions>(
  ({ operands: [folder = '', ...operands], options, command }) =>
    withProject({ operands, options, command }, async (library, job) => {
      prepareFolder(options.out);
      const { runId } = await followJob(library, 'compare', { ...job, folder });
      return runOutcome(library, runId, options.out);
    }),
);
