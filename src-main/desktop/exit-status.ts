import { constants } from 'node:os';
import type { Exit } from './sandbox.ts';

const LAST_STANDARD_SIGNAL = 31;

function signalNamed(number: number): string {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `SIG${number}`;
}

/** A start script passes on its program's fatal signal as the code 128 plus the signal's number. */
export function exitFromCode(code: number): Exit {
  return code > 128 && code <= 128 + LAST_STANDARD_SIGNAL ? { signal: signalNamed(code - 128) } : { code };
}

export function exitFromWaitStatus(status: number): Exit {
  const signal = status & 0x7f;
  return signal === 0 ? exitFromCode(status >> 8) : { signal: signalNamed(signal) };
}
