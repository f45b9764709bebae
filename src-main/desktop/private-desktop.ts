import type { Desktop } from './desktop.ts';
import { WINDOW_KEYS } from './openbox-config.ts';
import { PrivateDisplay, SCREEN } from './private-display.ts';
import { Robot } from './robot.ts';

export async function openPrivateDesktop(): Promise<Desktop> {
  const display = await PrivateDisplay.open();
  const robot = await Robot.connect(display.environment);
  return {
    environment: display.environment,
    accessPaths: display.accessPaths,
    bounds: SCREEN,
    lost: display.lost,
    isAlive: () => display.isAlive(),
    // Nothing but the program is on this display.
    confineTo: () => undefined,
    move: robot.move.bind(robot),
    press(button) {
      robot.toggle(button, 'down');
    },
    release(button) {
      robot.toggle(button, 'up');
    },
    scroll: robot.scroll.bind(robot),
    key: robot.key.bind(robot),
    async type(text) {
      robot.type(text);
    },
    closeWindow() {
      robot.key(WINDOW_KEYS.close);
    },
    nextWindow() {
      robot.key(WINDOW_KEYS.next);
    },
    capture: robot.capture.bind(robot),
    close: () => display.close(),
  };
}
