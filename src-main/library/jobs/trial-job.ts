import type { Store } from '../../../db/store.ts';
import { setTarget } from '../../design/edits.ts';
import { MAIN_WINDOW } from '../../model/event.ts';
import { DEFAULT_ORACLES } from '../../model/finding.ts';
import { UserError } from '../../model/user-error.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import { withWorker } from '../../workers/open-workers.ts';
import { editedText, loadProgram, loadProject, newestRevision } from '../loaded-project.ts';
import type { Jobs } from '../views/job.ts';
import type { JobWork } from './job-work.ts';

function settingsOf(store: Store, { projectId, program }: Jobs['trial']['input']): WorkerSettings {
  if (projectId === undefined) {
    const plain = { ...loadProgram(undefined, { program }), hidden: [store.file] };
    return { program: plain, setUp: [], oracles: DEFAULT_ORACLES, coverage: false };
  }
  const edited = editedText(store, projectId);
  const text = program ? setTarget(edited, program) : edited;
  return loadProject(store, projectId, {}, { ...newestRevision(store, projectId), text }).settings;
}

export const trialJob: JobWork<'trial'> = async (input, { store, control: { signal } }) => {
  const { windows, sightings, findings, log } = await withWorker(
    // A run measures coverage, which a program may not survive.
    { ...settingsOf(store, input), coverage: true },
    (worker) => worker.run({ steps: [], portraits: true }, signal),
  );
  const window = windows.find(({ id }) => id === MAIN_WINDOW) ?? windows[0];
  if (window) return { title: window.title, events: sightings.length, picture: window.portrait };
  throw new UserError(
    `The program failed before it showed a window. ${findings[0]?.message ?? ''}`.trim(),
    'Check that the command starts it from a terminal.',
    log,
  );
};
