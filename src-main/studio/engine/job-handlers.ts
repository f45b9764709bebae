import type { Workbench } from '../../workbench/workbench.ts';
import type { Handlers } from '../ipc/call-types.ts';
import { record } from './record.ts';
import { replay } from './replay.ts';
import { runJob, runWatchedJob } from './run-job.ts';
import { saveDraft } from './save-draft.ts';

export const jobHandlers: Handlers<'job', Workbench> = {
  'projects.trial': (workbench, input, { signal }) => runJob(workbench.start('trial', input), signal),
  'models.explore': (workbench, input, context) => {
    saveDraft(workbench, input.projectId);
    return runWatchedJob(
      (onEvent) => workbench.start('explore', { ...input, exploreAgain: true }, onEvent),
      context,
    );
  },
  'runs.start': (workbench, input, context) => {
    saveDraft(workbench, input.projectId);
    return runWatchedJob((onEvent) => workbench.start('test', input, onEvent), context);
  },
  'runs.resume': (workbench, input, context) =>
    runWatchedJob((onEvent) => workbench.start('resume', input, onEvent), context),
  'runs.writeReports': ({ runs }, { runId, folder }) => runs.writeReports(runId, folder).files.html,
  'bugs.attempt': (workbench, input, { signal }) => runJob(workbench.start('attempt', input), signal),
  'bugs.replay': replay,
  'recordings.record': record,
};
