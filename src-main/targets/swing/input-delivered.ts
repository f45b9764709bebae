import { setTimeout as delay } from 'node:timers/promises';
import { activityOf } from '../../desktop/activity.ts';
import type { Desktop } from '../../desktop/desktop.ts';

/** A program that draws without pause never lets the display sleep. */
const MOST_LOOKS = 200;

/**
 * Waits until the display and the window manager have passed on all input, which they have once both sleep.
 * AWT can ask them that itself, but JavaFX cannot.
 */
export async function inputDelivered({ processIds }: Desktop): Promise<void> {
  for (let [looks, last] = [0, '']; looks < MOST_LOOKS; looks++) {
    const { isBusy, fingerprint } = activityOf([], processIds);
    if (!isBusy && fingerprint === last) return;
    last = fingerprint;
    if (isBusy) await delay(1);
  }
}
