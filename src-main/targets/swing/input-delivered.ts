import { setTimeout as delay } from 'node:timers/promises';
import { activityOf } from '../../desktop/activity.ts';
import type { Desktop } from '../../desktop/desktop.ts';

/** A program that draws without pause never lets the display sleep. */
const MOST_LOOKS = { display: 200, program: 3000 };

/**
 * Waits until the display and the window manager have passed on all input, which they have once both sleep.
 * AWT can ask them that itself, but JavaFX cannot. With `program`, those processes must sleep too.
 */
export async function inputDelivered({ processIds }: Desktop, program: number[] = []): Promise<void> {
  const most = program.length > 0 ? MOST_LOOKS.program : MOST_LOOKS.display;
  for (let [looks, last] = [0, '']; looks < most; looks++) {
    const { isBusy, fingerprint } = activityOf(program, processIds);
    if (!isBusy && fingerprint === last) return;
    last = fingerprint;
    if (isBusy) await delay(1);
  }
}
