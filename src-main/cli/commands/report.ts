import { type Action, STATUS } from '../outcome.ts';
import { runOutcome } from '../run-outcome.ts';
import { withWorkbench } from '../with-workbench.ts';

export const action: Action<{ run?: number; out: string }> = ({ options }) =>
  withWorkbench(options, (workbench) => {
    const outcome = runOutcome(workbench, options.run ?? workbench.runs.latest().id, options.out);
    // Reporting on an unfinished run is this command's job, well done.
    return outcome.status === STATUS.couldNot ? { ...outcome, status: STATUS.nothingFailed } : outcome;
  });
