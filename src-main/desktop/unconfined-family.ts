import { spawn, spawnSync } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import type { Duplex, Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { exitFromCode } from './exit-status.ts';
import type { Launch, ProcessFamily } from './process-family.ts';
import { isLive, isRunning, membersOf } from './process-table.ts';
import type { Exit } from './sandbox.ts';

/** A process that has left the group can hold the output open for ever. */
const OUTPUT_GRACE_MS = 1000;

/** A program with the tester's own rights, held together only by its process group. */
export class UnconfinedFamily implements ProcessFamily {
  readonly output: Readable[];
  readonly pipes: Duplex[];
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;
  /** Kills the group when its input closes, which also happens when the worker is killed. */
  readonly #guard: ChildProcess | undefined;

  constructor({ command: [executable = '', ...words], environment, pipes }: Launch, workingFolder: string) {
    const hasGroups = process.platform !== 'win32';
    this.#child = spawn(executable, words, {
      cwd: workingFolder,
      env: environment,
      detached: hasGroups,
      stdio: ['ignore', ...Array<'pipe'>(2 + pipes).fill('pipe')],
    });
    this.#closed = new Promise((resolve) => this.#child.on('close', resolve).on('error', resolve));
    const streams = this.#child.stdio.slice(1) as Duplex[];
    // A write to a program that has ended fails, which its exit already tells.
    for (const stream of streams) stream.on('error', () => undefined);
    this.output = streams.slice(0, 2);
    this.pipes = streams.slice(2);
    if (hasGroups && this.#child.pid !== undefined) {
      this.#guard = spawn('/bin/sh', ['-c', `read -r _; kill -s KILL -- -${this.#child.pid}`], {
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
      });
    }
  }

  members(): number[] {
    const { pid } = this.#child;
    if (pid === undefined) return [];
    return process.platform === 'linux' ? membersOf(pid) : [pid];
  }

  ending(): Exit | undefined {
    const { exitCode, signalCode } = this.#child;
    if (signalCode !== null) return { signal: signalCode };
    return exitCode === null || (exitCode === 0 && this.#hasHeirs()) ? undefined : exitFromCode(exitCode);
  }

  async destroy(): Promise<void> {
    if (this.#guard) this.#guard.stdin?.end();
    else if (!this.ending()) spawnSync('taskkill', ['/pid', String(this.#child.pid), '/t', '/f']);
    for (const pipe of this.pipes) pipe.resume();
    await Promise.race([this.#closed, delay(OUTPUT_GRACE_MS, undefined, { ref: false })]);
    for (const stream of [...this.output, ...this.pipes]) stream.destroy();
  }

  #hasHeirs(): boolean {
    if (process.platform === 'linux') return this.members().some(isLive);
    return this.#guard !== undefined && isRunning(-Number(this.#child.pid));
  }
}
