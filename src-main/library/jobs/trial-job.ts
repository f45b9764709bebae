import { MAIN_WINDOW } from '../../model/event.ts';
import { DEFAULT_ORACLES } from '../../model/finding.ts';
import { programFrom } from '../../model/program.ts';
import { UserError } from '../../model/user-error.ts';
import { withWorker } from '../../workers/open-workers.ts';
import { existingFolder } from '../program-of.ts';
import type { JobWork } from './job-work.ts';

export const trialJob: JobWork<'trial'> = async ({ command, folder }, { control: { signal } }) => {
  const program = programFrom(command, existingFolder(folder, 'The program’s folder'));
  const { windows, sightings, findings, log } = await withWorker(
    { program, setUp: [], oracles: DEFAULT_ORACLES, coverage: false },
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
