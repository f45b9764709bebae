import { counted } from '../../report/wording.ts';
import { prepareFolder } from '../../workbench/write-reports.ts';
import { followJob } from '../follow-job.ts';
import type { ProgramOptions } from '../options.ts';
import { type Action, STATUS } from '../outcome.ts';
import { runOutcome } from '../run-outcome.ts';
import { table } from '../table.ts';
import { withProject } from '../with-project.ts';

export const action: Action<ProgramOptions> = (invocation) =>
  withProject(invocation, async (workbench, job) => {
    prepareFolder(invocation.options.out);
    const { runId } = await followJob(workbench, 'explore', job);
    const run = runOutcome(workbench, runId, invocation.options.out);
    const stored = workbench.models.get(job.projectId);
    const { windows = [], events = [], complete = false } = stored?.model ?? {};
    const { failures, setApart, notices, reports } = run.json;

    const rows = events.map(({ id, kind, performed }) => [id, kind, performed ? '' : 'not operated']);
    const size = `${counted(events.length, 'event')} in ${counted(windows.length, 'window')}.`;
    const paragraphs = [
      table(rows),
      complete ? size : `${size} Exploring did not finish: run it again to go on.`,
      run.status === STATUS.failuresFound ? run.text : '',
    ];
    return {
      status: run.status,
      text: paragraphs.join('\n\n'),
      json: { windows, events, complete, handlers: stored?.handlers, failures, setApart, notices, reports },
    };
  });
