import type { Library } from '../../library/library.ts';
import type { CallHandlers } from '../ipc/call-types.ts';
import { record } from './record.ts';
import { replay } from './replay.ts';
import { runJob, runWatchedJob } from './run-job.ts';

export const jobHandlers: CallHandlers<'job', Library> = {
  'projects.trial': (library, input, { signal }) => runJob(library.start('trial', input), signal),
  'models.explore': (library, input, context) => {
    library.designs.saveDraft(input.projectId);
    return runWatchedJob(
      (onEvent) => library.start('explore', { ...input, exploreAgain: true }, onEvent),
      context,
    );
  },
  'runs.start': (library, input, context) => {
    library.designs.saveDraft(input.projectId);
    return runWatchedJob((onEvent) => library.start('test', input, onEvent), context);
  },
  'runs.resume': (library, input, context) =>
    runWatchedJob((onEvent) => library.start('resume', input, onEvent), context),
  'runs.writeReports': ({ runs }, { runId, folder }) => runs.writeReports(runId, folder).files.html,
  'bugs.attempt': (library, input, { signal }) => runJob(library.start('attempt', input), signal),
  'bugs.replay': replay,
  'recordings.record': record,
};
