import type { StartScreen } from './start-screen.ts';
import type { View } from './view.ts';
import { TestOver } from './observer.ts';
import type { Observer } from './observer.ts';

/** A window that can only be clicked on is a splash screen, unless it stays this long. */
const SPLASH_MS = 8000;
const DETECTION_INTERVAL_MS = 150;

function isReady({ events }: View, waitedMs: number): boolean {
  return events.values().some(({ widget, window }) => {
    if (!widget || window.blocked) return false;
    return (
      widget.role !== 'canvas' || (window.kind !== 'bare' && window.title !== '') || waitedMs > SPLASH_MS
    );
  });
}

/** Waits past splash screens until the program offers a widget or looks as `usual`, or until `isHopeless`. */
export async function awaitStart(
  observer: Observer,
  timeoutMs: number,
  usual: StartScreen,
  isHopeless: () => boolean | Promise<boolean>,
): Promise<boolean> {
  const began = Date.now();
  const hasStarted = () => isReady(observer.view, Date.now() - began) || usual.matches(observer.view);
  try {
    await observer.look();
    while (!(await observer.waitFor(hasStarted, DETECTION_INTERVAL_MS))) {
      if (Date.now() - began > timeoutMs || (await isHopeless())) return false;
    }
  } catch (error) {
    if (!(error instanceof TestOver)) throw error;
  }
  return hasStarted();
}
