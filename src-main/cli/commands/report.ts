import type { TestRecord } from '../../library/views/run.ts';
import { type Action, STATUS } from '../outcome.ts';
import { runOutcome } from '../run-outcome.ts';
import { table } from '../table.ts';
import { withLibrary } from '../with-library.ts';

function rowOf({ origin, ended, steps, infeasible }: TestRecord, index: number) {
  const events = steps.map(({ event }, step) => (infeasible.includes(step) ? `(${event})` : event));
  return [index + 1, origin, ended, events.join(', ')];
}

export const action: Action<{ run?: number; tests?: boolean; out: string }> = ({ options }) =>
  withLibrary(options, (library) => {
    const runId = options.run ?? library.runs.latest().id;
    const { status, json, text } = runOutcome(library, runId, options.out);
    const history = options.tests ? library.runs.tests(runId) : undefined;
    return {
      // Reporting on an unfinished run is this command's job, well done.
      status: json.state !== 'finished' && status === STATUS.couldNot ? STATUS.nothingFailed : status,
      json: { ...json, history },
      text: history ? `${table(history.map(rowOf))}\n\n${text}` : text,
    };
  });
