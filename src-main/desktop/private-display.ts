import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { randomBytes, randomInt } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rect } from '../model/geometry.ts';
import { UserError } from '../model/user-error.ts';
import { findExecutable } from './executable.ts';
import { OPENBOX_CONFIG } from './openbox-config.ts';
import { OutputBuffer } from './output-buffer.ts';
import { isLive } from './process-table.ts';
import { makeScratchRoot, removeFolder } from './scratch-root.ts';

export const SCREEN: Rect = { x: 0, y: 0, width: 1280, height: 960 };

const START_TIMEOUT_MS = 60_000;
const PACKAGES = { Xvfb: 'xvfb', openbox: 'openbox', setpriv: 'util-linux' };

/** An X server with a window manager, which only holders of its cookie can reach. */
export class PrivateDisplay {
  readonly #root = makeScratchRoot();
  readonly #number = freeDisplayNumber();
  readonly #services: { child: ChildProcess; closed: Promise<unknown> }[] = [];
  readonly #loss = Promise.withResolvers<Error>();
  #isClosing = false;

  readonly lost = this.#loss.promise;
  readonly environment = { DISPLAY: `:${this.#number}`, XAUTHORITY: join(this.#root, 'cookie') };
  readonly frameBuffer = join(this.#root, 'Xvfb_screen0');
  readonly accessPaths = [socketOf(this.#number), this.environment.XAUTHORITY];

  static async open(): Promise<PrivateDisplay> {
    for (const [command, debianPackage] of Object.entries(PACKAGES)) {
      if (findExecutable(command) !== undefined) continue;
      throw new UserError(
        `The private display needs ${command}.`,
        `Install it: sudo apt install ${debianPackage}`,
      );
    }
    const display = new PrivateDisplay();
    try {
      await display.#startServices();
      return display;
    } catch (error) {
      await display.close();
      throw error;
    }
  }

  get processIds(): number[] {
    return this.#services.flatMap(({ child }) => child.pid ?? []);
  }

  isAlive(): boolean {
    return this.processIds.every(isLive);
  }

  /**
   * robotjs cannot let go of a display, and kills its process when the server goes first. So the
   * server stays until this process ends, and then ends by itself.
   */
  async close(): Promise<void> {
    this.#isClosing = true;
    const [server, windowManager] = this.#services;
    windowManager?.child.kill('SIGKILL');
    await windowManager?.closed;
    server?.child.stdout?.destroy();
    server?.child.stderr?.destroy();
    server?.child.unref();
    removeFolder(this.#root);
  }

  async #startServices(): Promise<void> {
    const { DISPLAY, XAUTHORITY } = this.environment;
    const config = join(this.#root, 'openbox.xml');
    writeFileSync(XAUTHORITY, authorityRecord(this.#number), { mode: 0o600 });
    writeFileSync(config, OPENBOX_CONFIG);
    // The server removes its socket when it is asked to end; it would leave it behind if it were killed.
    await this.#start('Xvfb', 'TERM', [
      ...[DISPLAY, '-auth', XAUTHORITY, '-nolisten', 'tcp', '-displayfd', '1', '-noreset'],
      ...['-screen', '0', `${SCREEN.width}x${SCREEN.height}x24`, '-dpi', '96'],
      ...['-fbdir', this.#root, '-nocursor'],
      // No auto-repeat and no screen saver. Shared memory cannot cross the sandbox's IPC namespace.
      ...['-r', '-s', '0', '-extension', 'MIT-SHM'],
    ]);
    await this.#start('openbox', 'KILL', [
      '--sm-disable',
      '--config-file',
      config,
      '--startup',
      'echo ready',
    ]);
  }

  /** Resolves when the service first writes to stdout, which each is told to do once it is ready. */
  async #start(name: string, signalWhenOrphaned: string, options: string[]): Promise<void> {
    const child = spawn('setpriv', ['--pdeathsig', signalWhenOrphaned, name, ...options], {
      // A session of its own keeps the terminal's Ctrl-C from it.
      detached: true,
      env: { PATH: process.env.PATH, HOME: this.#root, LANG: 'C.UTF-8', ...this.environment },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const log = new OutputBuffer();
    child.stderr.setEncoding('utf8').on('data', log.add.bind(log));
    const closed = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
    this.#services.push({ child, closed });
    void closed.then(() => {
      if (!this.#isClosing) this.#loss.resolve(new Error(`The private display was lost: ${name} ended.`));
    });

    const timer = setTimeout(() => child.kill('SIGKILL'), START_TIMEOUT_MS);
    const ready = new Promise((resolve) => child.stdout.once('data', resolve));
    const isReady = await Promise.race([ready.then(() => true), closed.then(() => false)]);
    clearTimeout(timer);
    if (!isReady) {
      throw new UserError(`${name} did not start.`, 'Check that /tmp is writable and has room.', log.take());
    }
  }
}

export function socketOf(display: number): string {
  return `/tmp/.X11-unix/X${display}`;
}

/** Far above the numbers that real desktops and forwarded displays take. */
function freeDisplayNumber(): number {
  const number = randomInt(1000, 59_000);
  return existsSync(socketOf(number)) || existsSync(`/tmp/.X${number}-lock`) ? freeDisplayNumber() : number;
}

/** One entry of an Xauthority file, valid for any host name. */
function authorityRecord(display: number): Buffer {
  const anyHost = Buffer.from([0xff, 0xff]);
  const fields = [
    Buffer.alloc(0),
    Buffer.from(String(display)),
    Buffer.from('MIT-MAGIC-COOKIE-1'),
    randomBytes(16),
  ];
  return Buffer.concat([anyHost, ...fields.flatMap((field) => [Buffer.from([0, field.length]), field])]);
}
