import { fairStopwatch } from '../../desktop/activity.ts';
import type { ProgramProcess } from '../../desktop/sandbox.ts';
import type { BusConnection } from './bus-connection.ts';

const LOOKS_PER_WAIT = 10;

/** Resolves with `work`, or with nothing once the program has left calls unanswered for `hangMs` of its own time. */
export async function unlessHung<T>(
  work: Promise<T>,
  program: ProgramProcess,
  bus: Pick<BusConnection, 'answered' | 'isWaiting'>,
  hangMs: number,
): Promise<T | undefined> {
  const hung = Promise.withResolvers<undefined>();
  let silence: { answered: number; elapsedMs: () => number } | undefined;
  const watch = setInterval(() => {
    if (silence?.answered !== bus.answered || !bus.isWaiting) {
      silence = { answered: bus.answered, elapsedMs: fairStopwatch(program.processIds()) };
    }
    if (silence.elapsedMs() >= hangMs) hung.resolve(undefined);
  }, hangMs / LOOKS_PER_WAIT);
  try {
    return await Promise.race([work, hung.promise]);
  } finally {
    clearInterval(watch);
  }
}
