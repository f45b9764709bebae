import { spawn } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { Duplex, Readable, Writable } from 'node:stream';
import { exitFromWaitStatus } from './exit-status.ts';
import { LIMITS } from './limits.ts';
import { openOutputPipe } from './output-pipe.ts';
import type { Launch, ProcessFamily } from './process-family.ts';
import { childrenOf, descendantsOf, statusOf } from './process-table.ts';
import type { Exit } from './sandbox.ts';

/** Stops a fork bomb between two checks of the limits. dash and bash name the option differently. */
const HARD_TASK_LIMIT = 2 * LIMITS.threads;

/**
 * The sandbox's first process starts the program and becomes `cat`, for two reasons. It ends when the
 * worker's end of its input closes, however the worker died, and the kernel then kills the rest. And it
 * never collects its children, so the true status of each, orphans included, stays readable in /proc.
 */
function initScript(output: number): string {
  const closed = Array.from({ length: output - 2 }, (_, index) => `${index + 3}>&-`);
  return `
    ulimit -c 0
    ulimit -p ${HARD_TASK_LIMIT} 2>/dev/null || ulimit -u ${HARD_TASK_LIMIT} 2>/dev/null
    (
      echo 1000 >/proc/self/oom_score_adj
      until read -r init </proc/1/comm && [ "$init" = cat ]; do :; done
      exec "$@" >&${output} 2>&1 ${output}>&-
    ) &
    exec /bin/cat ${closed.join(' ')}`;
}

/** A program under bubblewrap, in a process namespace of its own. */
export class ConfinedFamily implements ProcessFamily {
  readonly output: Readable[];
  readonly pipes: Duplex[];
  readonly #bubblewrap: ChildProcess;
  readonly #closed: Promise<unknown>;
  #init: number | undefined;
  /** The processes that were running when the command's own process was found to have exited with 0. */
  #heirs: number[] | undefined;

  constructor({ command, environment, pipes }: Launch, confinement: string[], scratchRoot: string) {
    const output = 3 + pipes;
    const options = output + 1;
    const { reader, writer } = openOutputPipe(scratchRoot);
    const stdio = [...Array<'pipe'>(output).fill('pipe'), writer, 'pipe' as const];
    this.#bubblewrap = spawn(
      'bwrap',
      ['--args', String(options), '--as-pid-1', '/bin/sh', '-c', initScript(output), 'sh', ...command],
      { detached: true, env: { PATH: process.env.PATH }, stdio },
    );
    closeSync(writer);
    this.#closed = Promise.all([
      new Promise((resolve) => this.#bubblewrap.on('close', resolve).on('error', resolve)),
      new Promise((resolve) => reader.on('close', resolve)),
    ]);
    const streams = (this.#bubblewrap.stdio as unknown as Duplex[]).with(output, reader);
    // A write to a program that has ended fails, which its exit already tells.
    for (const stream of streams) stream.on('error', () => undefined);
    this.pipes = streams.slice(3, output);
    this.output = streams.filter((_, descriptor) => [1, 2, output].includes(descriptor));

    // Through a pipe, the environment neither shows in `ps` nor acts on bubblewrap itself.
    const variables = Object.entries(environment).flatMap(([name, value]) => ['--setenv', name, value]);
    (streams[options] as Writable).end([...confinement, ...variables, ''].join('\0'));
  }

  members(): number[] {
    const init = this.#findInit();
    return init === undefined ? [] : descendantsOf(init, LIMITS.processes);
  }

  ending(): Exit | undefined {
    const { exitCode, signalCode } = this.#bubblewrap;
    if (signalCode !== null) return { signal: signalCode };
    if (exitCode !== null) return { code: exitCode };

    const init = this.#findInit();
    const [first] = init === undefined ? [] : childrenOf(init);
    const status = first === undefined ? undefined : statusOf(first)?.waitStatus;
    if (init === undefined || status === undefined) return undefined;
    return status === 0 ? this.#endingOfHeirs(init) : exitFromWaitStatus(status);
  }

  async destroy(): Promise<void> {
    this.#bubblewrap.stdin?.end();
    for (const pipe of this.pipes) pipe.resume();
    await this.#closed;
  }

  /** A launcher hands over to what it leaves running; a helper that failed before then does not count. */
  #endingOfHeirs(init: number): Exit | undefined {
    const running = childrenOf(init).filter((id) => statusOf(id)?.waitStatus === undefined);
    this.#heirs = [...new Set([...(this.#heirs ?? []), ...running])];
    if (running.length > 0) return undefined;
    return exitFromWaitStatus(this.#heirs.map((id) => statusOf(id)?.waitStatus).find(Boolean) ?? 0);
  }

  #findInit(): number | undefined {
    const { pid, exitCode, signalCode } = this.#bubblewrap;
    if (pid === undefined || exitCode !== null || signalCode !== null) return undefined;
    return (this.#init ??= childrenOf(pid)[0]);
  }
}
