import { setTimeout as delay } from 'node:timers/promises';
import { capturedPart } from './captured-part.ts';
import type { Desktop } from './desktop.ts';
import { readFrameBuffer } from './frame-buffer.ts';
import { WINDOW_KEYS } from './openbox-config.ts';
import { PrivateDisplay, SCREEN } from './private-display.ts';
import { Robot } from './robot.ts';
import { KEYSYMS_PER_KEY, SpareKeys } from './spare-keys.ts';
import { XConnection } from './x-connection.ts';

/** Nothing tells when a program has looked a key up. Only a text that uses up all spare keys waits. */
const CATCH_UP_MS = 500;

/** A display of the worker's own, on which nothing but the program shows. */
export async function openPrivateDesktop(): Promise<Desktop> {
  const display = await PrivateDisplay.open();
  const robot = await Robot.connect(display.environment);
  const connection = await XConnection.open(display.environment.DISPLAY);
  const spareKeys = new SpareKeys();

  async function type(text: string, { inCodeUnits = false } = {}): Promise<void> {
    for (const { characters, keys, mapping, recycles } of spareKeys.batches(
      inCodeUnits ? text.split('') : text,
    )) {
      if (recycles) await delay(CATCH_UP_MS);
      if (mapping.length > 0) {
        for (const { first, keysyms } of mapping)
          connection.client.ChangeKeyboardMapping(first, KEYSYMS_PER_KEY, keysyms);
        await connection.sync();
        // A round trip makes robotjs hear of the new mapping.
        robot.pointer();
      }
      robot.type(characters, keys);
    }
  }

  return {
    environment: display.environment,
    accessPaths: display.accessPaths,
    bounds: SCREEN,
    processIds: display.processIds,
    lost: display.lost,
    isAlive: () => display.isAlive(),
    confineTo: () => undefined,
    move: (to) => robot.move(to),
    press: (button) => robot.toggle(button, 'down'),
    release: (button) => robot.toggle(button, 'up'),
    scroll: (notches) => robot.scroll(notches),
    key: (stroke) => robot.key(stroke),
    type,
    closeWindow: () => robot.key(WINDOW_KEYS.close),
    nextWindow: () => robot.key(WINDOW_KEYS.next),
    capture: (area) => readFrameBuffer(display.frameBuffer, capturedPart(area, SCREEN)),
    close() {
      connection.close();
      return display.close();
    },
  };
}
