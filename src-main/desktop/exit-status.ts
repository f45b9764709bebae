import { constants } from 'node:os';
import type { Exit } from './sandbox.ts';

const LAST_STANDARD_SIGNAL = 31;
export const SIGNAL_STATUS_BASE = 128;
/** A program does not send itself these. Somebody ended it, or the kernel did for lack of memory. */
export const OUTSIDE_SIGNALS = ['SIGKILL', 'SIGTERM', 'SIGHUP', 'SIGINT'] as const;

function signalNamed(number: number): string {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `SIG${number}`;
}

/**
 * A start script passes on its program's fatal signal as the code 128 plus the signal's number. The code of
 * an outside signal stays a code, since a program may well exit with it.
 */
export function exitFromCode(code: number): Exit {
  const number = code - SIGNAL_STATUS_BASE;
  const isOutside = OUTSIDE_SIGNALS.some((name) => constants.signals[name] === number);
  return number > 0 && number <= LAST_STANDARD_SIGNAL && !isOutside
    ? { signal: signalNamed(number) }
    : { code };
}

export function exitFromWaitStatus(status: number): Exit {
  const signal = status & 0x7f;
  return signal === 0 ? exitFromCode(status >> 8) : { signal: signalNamed(signal) };
}
