import { setTimeout as delay } from 'node:timers/promises';
import { activityOf, fairStopwatch } from '../desktop/activity.ts';
import type { ProgramProcess } from '../desktop/sandbox.ts';

const LONGEST_START_MS = 8000;
const LOOK_MS = 10;
/** A runtime that is starting may pause, but not for this many looks in a row. */
const LOOKS_AT_REST = 5;

/**
 * Waits while a process that the program has just started is at work, so that a window of its own belongs to the step
 * that started it.
 */
export async function awaitChild(program: ProgramProcess, hasShownWindow = () => false): Promise<void> {
  const elapsedMs = fairStopwatch(program.processIds());
  for (let resting = 0; resting < LOOKS_AT_REST && elapsedMs() < LONGEST_START_MS;) {
    if (hasShownWindow() || program.exit) return;
    await delay(LOOK_MS);
    const newest = Math.max(0, ...program.processIds());
    resting = activityOf([newest], []).isBusy ? 0 : resting + 1;
  }
}
