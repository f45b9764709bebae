import { mappedFiles } from '../desktop/mapped-files.ts';
import { UserError } from '../model/user-error.ts';
import type { Program } from '../model/program.ts';
import type { Toolkit } from '../targets/target.ts';
import { TOOLKITS } from '../targets/registry/toolkits.ts';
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

export function detectToolkit(observer: Observer): Toolkit | undefined {
  const files = mappedFiles(observer.target.process.processIds());
  return TOOLKITS.find((toolkit) => toolkit.recognises(files));
}

/** Why the program did not come up. */
export function startError(observer: Observer, { startTimeoutMs }: Program, toolkit: Toolkit): UserError {
  const { exit } = observer.target.process;
  const finding = observer.findings.find(({ suppression }) => !suppression);
  const output = observer.log.trim();
  if (exit ?? (observer.failed || (finding && observer.view.windowIds.size === 0))) {
    const ending = exit?.signal ? `was killed by ${exit.signal}` : `exited with status ${String(exit?.code)}`;
    return new UserError(
      `The program ${exit ? ending : `failed (${(finding ?? observer.findings.at(-1))?.message ?? ''})`} before it showed a window.`,
      observer.findings.find(
        ({ suppression }) => suppression?.reason === 'sandbox' || suppression?.reason === 'limit',
      )?.suppression?.explanation ?? 'Check that the command starts the program when you run it yourself.',
      output,
    );
  }
  const seconds = `${String(startTimeoutMs / 1000)} s`;
  if (observer.view.windowIds.size > 0 || detectToolkit(observer)) {
    return new UserError(
      `The program showed no widgets that Rummage can see within ${seconds}.`,
      toolkit.noWidgetsRemedy,
      output,
    );
  }
  return new UserError(
    `The program showed no Swing, GTK, Qt or Electron window within ${seconds}.`,
    'Check that the command starts a desktop program. If it is slow to start, raise the start time-out in the design.',
    output,
  );
}

/** Waits past splash screens until the program offers a widget or looks as `usual`, or until `isHopeless`. */
export async function awaitStart(
  observer: Observer,
  timeoutMs: number,
  usual: StartScreen,
  isHopeless: () => boolean,
): Promise<boolean> {
  const began = Date.now();
  const hasStarted = () => isReady(observer.view, Date.now() - began) || usual.matches(observer.view);
  try {
    await observer.look();
    while (!(await observer.waitFor(hasStarted, DETECTION_INTERVAL_MS))) {
      if (Date.now() - began > timeoutMs || isHopeless()) return false;
    }
  } catch (error) {
    if (!(error instanceof TestOver)) throw error;
  }
  return hasStarted();
}
