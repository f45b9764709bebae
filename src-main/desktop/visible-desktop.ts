import { homedir } from 'node:os';
import { join } from 'node:path';
import { pointIn } from '../model/geometry.ts';
import type { Point } from '../model/geometry.ts';
import { UserError } from '../model/user-error.ts';
import { capturedPart } from './captured-part.ts';
import type { Desktop } from './desktop.ts';
import { InputGuard } from './input-guard.ts';
import { socketOf } from './private-display.ts';
import { Robot } from './robot.ts';

const MOUSE_POLL_MS = 20;
/** How far down a window its title bar is sure to be. */
const TITLE_BAR_PIXELS = 12;

/** The tester's own screen, mouse and keyboard. */
export async function openVisibleDesktop(): Promise<Desktop> {
  const { environment, accessPaths } = testersDisplay();
  const robot = await Robot.connect(environment);
  const guard = new InputGuard(() => robot.pointer());
  const watch = setInterval(() => guard.takenOver(), MOUSE_POLL_MS).unref();

  function move(to: Point): void {
    const takenOver = guard.takenOver();
    if (takenOver) throw takenOver;
    robot.move(to);
    guard.noteMove();
  }

  function key(stroke: string): void {
    guard.allow();
    robot.key(stroke);
  }

  const desktop: Desktop = {
    environment,
    accessPaths,
    bounds: robot.bounds,
    processIds: [],
    lost: guard.lost,
    isAlive: () => guard.takenOver() === undefined,
    confineTo(windows) {
      guard.windows = windows;
    },
    move,
    press(button) {
      guard.allow(robot.pointer());
      robot.toggle(button, 'down');
    },
    // Always sent, so that the tester is never left with a button held down.
    release: (button) => robot.toggle(button, 'up'),
    untilReleased: () => Promise.resolve(),
    toggleModifier(modifier, direction) {
      if (direction === 'down') guard.allow();
      robot.toggleModifier(modifier, direction);
    },
    scroll(notches) {
      guard.allow(robot.pointer());
      robot.scroll(notches);
    },
    key,
    type(text) {
      // On X, robotjs garbles all but ASCII, and the tester's keyboard mapping is not ours to change.
      for (const character of process.platform === 'linux' ? text.replace(/[^ -~\n\t]/g, '') : text) {
        guard.allow();
        robot.type([character]);
      }
      return Promise.resolve();
    },
    closeWindow: () => key(process.platform === 'darwin' ? 'command+w' : 'alt+f4'),
    // The system's own shortcut would switch to other programs.
    nextWindow() {
      const lowest = guard.windows.find(({ active }) => !active)?.bounds;
      if (!lowest) return;
      move({ x: pointIn(lowest).x, y: lowest.y + TITLE_BAR_PIXELS });
      desktop.press('left');
      desktop.release('left');
    },
    placeWindow: () => Promise.resolve(false),
    capture: (area) => robot.capture(capturedPart(area, robot.bounds)),
    close() {
      clearInterval(watch);
      return Promise.resolve();
    },
  };
  return desktop;
}

function testersDisplay(): Pick<Desktop, 'environment' | 'accessPaths'> {
  if (process.platform !== 'linux') return { environment: {}, accessPaths: [] };
  const { DISPLAY = '', XAUTHORITY = join(homedir(), '.Xauthority') } = process.env;
  const number = /:(\d+)/.exec(DISPLAY)?.[1];
  if (number === undefined) {
    throw new UserError(
      'There is no visible desktop: DISPLAY is not set.',
      'Use the private display instead.',
    );
  }
  return { environment: { DISPLAY, XAUTHORITY }, accessPaths: [socketOf(Number(number)), XAUTHORITY] };
}
