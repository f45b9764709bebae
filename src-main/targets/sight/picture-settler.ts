import { setTimeout as delay } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { activityOf, fairStopwatch, nextTimerMs } from '../../desktop/activity.ts';
import type { Desktop } from '../../desktop/desktop.ts';
import { mappedFiles } from '../../desktop/mapped-files.ts';
import { readProcessFile } from '../../desktop/process-table.ts';
import type { ProgramProcess } from '../../desktop/sandbox.ts';
import type { Layout, WindowStack } from '../../desktop/window-stack.ts';
import type { WindowPinger } from './window-pinger.ts';

const SLEEP_WAIT_MS = 1500;
/** A program that has not slept in this many waits in a row is taken to draw frame after frame. */
const MOST_SLEEPLESS_WAITS = 4;
/** Such a program has dealt with its input when its frames have been alike for this long. */
const STILL_MS = 50;
const ANIMATION_WAIT_MS = 200;
/** A timer this near is the program's next frame. */
const FRAME_MS = 17;
const X_LIBRARY = /\/lib(xcb|X11)\.so/;
const TK_LIBRARY = /\/lib(tcl\d+)?tk\d/;

/** It outlasts a start, since a worker tests one program. */
let sleeplessWaits = 0;

/** Tells when a program that cannot be asked has dealt with its input: it sleeps, or its picture is still. */
export class PictureSettler {
  readonly #program: ProgramProcess;
  readonly #desktop: Desktop;
  readonly #stack: WindowStack;
  readonly #pinger: WindowPinger;
  #drawer: ReturnType<typeof drawerAmong>;

  constructor(program: ProgramProcess, desktop: Desktop, stack: WindowStack, pinger: WindowPinger) {
    this.#program = program;
    this.#desktop = desktop;
    this.#stack = stack;
    this.#pinger = pinger;
  }

  /** Gives nothing if the program is frozen. */
  async settle(hangMs: number): Promise<Layout | undefined> {
    const elapsedMs = fairStopwatch([...this.#desktop.processIds, ...this.#program.processIds()]);
    const steady = () => new Steady(elapsedMs);
    const [rest, picture, naps, silence] = [steady(), steady(), steady(), steady()];
    let looks = 0;
    let pinged: Layout | undefined;
    while (!this.#program.exit) {
      if (looks++ > 0) await delay(1);
      const layout = await this.#stack.read();
      const top = layout.windows.at(-1);
      if (!top) return layout;
      const processIds = this.#program.processIds();
      this.#drawer ??= drawerAmong(processIds);
      const { isBusy, fingerprint } = activityOf(processIds, this.#desktop.processIds);
      const isResting = !isBusy && processIds.every((id) => nextTimerMs(id) > FRAME_MS);
      const isAsleep = rest.forMs(isResting ? fingerprint : undefined) > 0;
      // A main loop that runs waits for the display now and then. One that is stuck in a computation never does.
      const computingMs = naps.forMs(napsOf(this.#drawer?.id ?? 0));
      const silentMs = silence.forMs(pinged === layout && this.#pinger.isWaiting ? '' : undefined);
      if (Math.max(computingMs, silentMs) > hangMs) return undefined;
      // Only windows that never stop moving take this long.
      if (elapsedMs() > 3 * hangMs + SLEEP_WAIT_MS) return layout;

      if (isAsleep) sleeplessWaits = 0;
      else {
        const waitMs = sleeplessWaits < MOST_SLEEPLESS_WAITS ? SLEEP_WAIT_MS : 0;
        if (computingMs > STILL_MS / 2 || elapsedMs() < waitMs) continue;
        await delay(FRAME_MS);
        const digest = [top.content, ...layout.popups].map((area) => crc32(this.#desktop.capture(area).data));
        if (picture.forMs(digest.join()) < STILL_MS && elapsedMs() < ANIMATION_WAIT_MS) continue;
      }
      if (pinged !== layout) {
        // Sleep within a handler looks like rest, until the main loop is asked.
        pinged = layout;
        await this.#pinger.ping(top.id, this.#drawer?.isTk ?? false);
      } else if (!this.#pinger.isWaiting && !this.#stack.hasChanged) {
        if (!isAsleep) sleeplessWaits++;
        return layout;
      }
    }
    return { windows: [], popups: [] };
  }
}

/** Times how long a value has stayed the same. */
class Steady {
  readonly #elapsedMs: () => number;
  #value: string | undefined;
  #sinceMs = 0;

  constructor(elapsedMs: () => number) {
    this.#elapsedMs = elapsedMs;
  }

  /** An absent value is never steady. */
  forMs(value: string | undefined): number {
    const nowMs = this.#elapsedMs();
    const isSame = value !== undefined && value === this.#value;
    if (!isSame) [this.#value, this.#sinceMs] = [value, nowMs];
    return isSame ? Math.max(nowMs - this.#sinceMs, Number.MIN_VALUE) : 0;
  }
}

/** The oldest process that can show windows. Others may compute for as long as they like. */
function drawerAmong(processIds: number[]): { id: number; isTk: boolean } | undefined {
  const maps = (id: number, library: RegExp) => mappedFiles([id]).some((file) => library.test(file));
  const id = processIds.find((each) => maps(each, X_LIBRARY));
  return id === undefined ? undefined : { id, isTk: maps(id, TK_LIBRARY) };
}

/** How often a process's first thread has slept, if it is running now. */
function napsOf(id: number): string | undefined {
  return /^State:\tR[^]*^(voluntary_ctxt_switches.*)/m.exec(readProcessFile(id, 'status'))?.[1];
}
