import { setTimeout as delay } from 'node:timers/promises';
import { MAIN_WINDOW, RESTART } from '../model/event.ts';
import type { Sighting } from '../model/test.ts';
import { Obstruction } from './obstruction.ts';
import { TestOver } from './observer.ts';
import type { Observer } from './observer.ts';

/** How long a program that has been told to close may keep its windows, and then its process. */
const CLOSING_MS = 1000;
const EXITING_MS = 5000;

export const RESTART_SIGHTING: Sighting = {
  id: RESTART,
  label: 'Restart',
  gesture: 'restart',
  role: 'window',
  window: MAIN_WINDOW,
  enabled: true,
  menus: [],
  after: -1,
};

/**
 * Ends the program as its user would, so that it saves what it saves on leaving. One that will not go is not killed:
 * that could leave a lock file, and a failure that no user would meet.
 */
export async function quit(observer: Observer, closeMainWindow: () => Promise<void>): Promise<void> {
  const isAsking = () => observer.view.screen.windows.some(({ modal }) => modal);
  try {
    await closeMainWindow();
    await observer.waitFor(isAsking, CLOSING_MS);
  } catch (error) {
    if (!(error instanceof TestOver) || observer.failed) throw error;
    return awaitExit(observer);
  }
  throw new Obstruction(
    'not-accepted',
    'Waited for the program to quit when its main window was closed, but it stayed.',
  );
}

async function awaitExit(observer: Observer): Promise<void> {
  const { target } = observer;
  if (target.process.exit) return;
  await target.letExit?.();
  await Promise.race([target.process.exited, delay(EXITING_MS, undefined, { ref: false })]);
  await observer.look().catch((error: unknown) => {
    if (!(error instanceof TestOver) || observer.failed || !observer.target.process.exit) throw error;
  });
}
