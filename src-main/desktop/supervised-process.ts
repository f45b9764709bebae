import type { Duplex } from 'node:stream';
import { passedLimit } from './limits.ts';
import { OutputBuffer } from './output-buffer.ts';
import type { ProcessFamily } from './process-family.ts';
import { statusOf } from './process-table.ts';
import type { Exit, ProgramProcess } from './sandbox.ts';

const EXIT_POLL_MS = 50;
/** Closed output nearly always means that the exit is a moment away. */
const EXIT_DUE_MS = 2;
const LIMIT_POLL_MS = 250;

/** Collects a program's output, notices its end and holds it to the limits. */
export class SupervisedProcess implements ProgramProcess {
  readonly pipes: Duplex[];
  readonly #family: ProcessFamily;
  readonly #output = new OutputBuffer();
  readonly #end = Promise.withResolvers<Exit>();
  readonly #timers: NodeJS.Timeout[];
  #isEnding = false;
  #exit: Exit | undefined;

  constructor(family: ProcessFamily, scratchRoot: string) {
    this.#family = family;
    this.pipes = family.pipes;
    const checkExit = () => {
      const exit = this.#isEnding ? undefined : family.ending();
      if (exit) void this.#finish(exit);
    };
    const checkLimits = () => {
      const limit = passedLimit({
        processIds: family.members(),
        scratchRoot,
        outputLength: this.#output.length,
      });
      if (limit !== undefined) void this.#finish({ signal: 'SIGKILL', limit });
    };
    for (const stream of family.output) {
      stream.setEncoding('utf8').on('data', this.#output.add.bind(this.#output));
      stream.on('end', () => setTimeout(checkExit, EXIT_DUE_MS));
    }
    this.#timers = [setInterval(checkExit, EXIT_POLL_MS), setInterval(checkLimits, LIMIT_POLL_MS)];
  }

  get exited(): Promise<Exit> {
    return this.#end.promise;
  }

  get exit(): Exit | undefined {
    return this.#exit;
  }

  takeOutput(): string {
    return this.#output.take();
  }

  processIds(): number[] {
    return this.#family.members().filter((id) => statusOf(id)?.waitStatus === undefined);
  }

  async kill(): Promise<void> {
    if (!this.#isEnding) await this.#finish(this.#family.ending() ?? { signal: 'SIGKILL' });
    await this.exited;
  }

  async #finish(exit: Exit): Promise<void> {
    this.#isEnding = true;
    this.#timers.forEach(clearInterval);
    await this.#family.destroy();
    this.#exit = exit;
    this.#end.resolve(exit);
  }
}
