import { constants } from 'node:os';
import { readProcessFile } from '../desktop/process-table.ts';
import { OUTSIDE_SIGNALS, SIGNAL_STATUS_BASE } from '../desktop/exit-status.ts';
import type { Target } from '../targets/target.ts';

const SHELL = /^(\S*\/)?(ba|da|k|z)?sh\0/;

/** Must be asked while the program runs. */
export function runsBehindScript({ process }: Target): boolean {
  return process
    .processIds()
    .slice(0, 1)
    .some((id) => SHELL.test(readProcessFile(id, 'cmdline')));
}

/**
 * The signal with which somebody else ended the program, if they did. A status such as 143 is the program's own
 * choice, unless its runtime or its start script is passing on a signal that way.
 */
export function outsideSignal(target: Target, behindScript: boolean): string | undefined {
  const { exit } = target.process;
  if (!exit || exit.limit) return undefined;
  const sent = OUTSIDE_SIGNALS.find((name) => name === exit.signal);
  const passedOn = OUTSIDE_SIGNALS.find((name) => SIGNAL_STATUS_BASE + constants.signals[name] === exit.code);
  return sent ?? (passedOn && (target.wasSignalled?.() ?? behindScript) ? passedOn : undefined);
}
