import { setTimeout as delay } from 'node:timers/promises';
import type { Point, Rect } from '../model/geometry.ts';
import { capturedPart } from './captured-part.ts';
import type { Desktop } from './desktop.ts';
import { readFrameBuffer } from './frame-buffer.ts';
import { WINDOW_KEYS } from './openbox-config.ts';
import { placeActiveWindow } from './place-window.ts';
import { PrivateDisplay, SCREEN } from './private-display.ts';
import { Robot } from './robot.ts';
import { KEYSYMS_PER_KEY, SpareKeys } from './spare-keys.ts';
import { XConnection } from './x-connection.ts';

/** Nothing tells when a program has looked a key up. Only a text that uses up all spare keys waits. */
const CATCH_UP_MS = 500;
/** Only a program that confines the pointer keeps it from arriving this long. */
const THAW_MS = 1000;
const THAW_POLL_MS = 0.2;
const BUTTONS_MASK = 0x700;
const NEVER_WOKEN = new Int32Array(new SharedArrayBuffer(4));

/** A display of the worker's own, on which nothing but the program shows. */
export async function openPrivateDesktop(): Promise<Desktop> {
  const display = await PrivateDisplay.open();
  const robot = await Robot.connect(display.environment);
  const connection = await XConnection.open(display.environment.DISPLAY);
  const spareKeys = new SpareKeys();

  /** The window manager freezes the pointer while it looks at a press, and can lose a press sent meanwhile. */
  function move(to: Point): void {
    const { x, y } = nearestIn(SCREEN, to);
    robot.move({ x, y });
    const deadline = performance.now() + THAW_MS;
    for (
      let at = robot.pointer();
      (at.x !== x || at.y !== y) && performance.now() < deadline;
      at = robot.pointer()
    ) {
      Atomics.wait(NEVER_WOKEN, 0, 0, THAW_POLL_MS);
    }
  }

  /** A frozen pointer's buttons stay down. Moving it meanwhile would shift the release, and make the click a drag. */
  async function untilReleased(): Promise<void> {
    const deadline = performance.now() + THAW_MS;
    while (performance.now() < deadline) {
      const pointer = await connection.ask<{ keyMask: number }>((client, reply) =>
        client.QueryPointer(connection.root, reply),
      );
      if (((pointer?.keyMask ?? 0) & BUTTONS_MASK) === 0) return;
      await delay(1);
    }
  }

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
    move,
    press: (button) => robot.toggle(button, 'down'),
    release: (button) => robot.toggle(button, 'up'),
    untilReleased,
    toggleModifier: (key, direction) => robot.toggleModifier(key, direction),
    scroll: (notches) => robot.scroll(notches),
    key: (stroke) => robot.key(stroke),
    type,
    closeWindow: () => robot.key(WINDOW_KEYS.close),
    nextWindow: () => robot.key(WINDOW_KEYS.next),
    placeWindow: (frame) => placeActiveWindow(connection, frame).then(() => true),
    capture: (area, spent) => readFrameBuffer(display.frameBuffer, capturedPart(area, SCREEN), spent),
    close() {
      connection.close();
      return display.close();
    },
  };
}

function nearestIn({ width, height }: Rect, { x, y }: Point): Point {
  const within = (position: number, size: number) => Math.max(0, Math.min(Math.round(position), size - 1));
  return { x: within(x, width), y: within(y, height) };
}
