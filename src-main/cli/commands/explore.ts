import { isOpen, isUnsettled } from '../../bugs/status.ts';
import { counted } from '../../report/wording.ts';
import { followJob } from '../follow-job.ts';
import type { ProgramOptions } from '../options.ts';
import { type Action, STATUS } from '../outcome.ts';
import { runOutcome } from '../run-outcome.ts';
import { table } from '../table.ts';
import { withProject } from '../with-project.ts';

export const action: Action<ProgramOptions> = (invocation) =>
  withProject(invocation, async (library, job) => {
    const { out } = invocation.options;
    const { runId } = await followJob(library, 'explore', job);
    const { bugs, gaps, state, notices } = library.runs.detail(runId);
    // With nothing to report, the reports of an earlier test are left alone.
    const run =
      bugs.some(isOpen) || gaps.length > 0 || bugs.some(isUnsettled)
        ? runOutcome(library, runId, out)
        : undefined;
    const stored = library.models.get(job.projectId);
    const { windows = [], events = [], complete = false } = stored?.model ?? {};
    const { failures = [], reports } = run?.json ?? {};

    const rows = events.map(({ id, kind, performed }) => [id, kind, performed ? '' : 'not operated']);
    const size = `${counted(events.length, 'event')} in ${counted(windows.length, 'window')}.`;
    const paragraphs = [
      table(rows),
      complete ? size : `${size} Exploring did not finish: run it again to go on.`,
      run?.text ?? '',
    ];
    return {
      status: run?.status ?? (state === 'finished' ? STATUS.nothingFailed : STATUS.couldNot),
      text: paragraphs.join('\n\n'),
      json: { windows, events, complete, handlers: stored?.handlers, failures, notices, reports },
    };
  });
