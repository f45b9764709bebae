import type { Duplex } from 'node:stream';
import { OutputBuffer } from '../../desktop/output-buffer.ts';
import type { Exit, ProgramProcess } from '../../desktop/sandbox.ts';

const ANY_CRITICAL = /^.*CRITICAL \*\*: .*\n/gm;

/** A program without the complaints that come from being watched, which its users would never see. */
export class FilteredProcess implements ProgramProcess {
  readonly exited: Promise<Exit>;
  readonly pipes: Duplex[];
  readonly #process: ProgramProcess;
  readonly #kept = new OutputBuffer();

  constructor(process: ProgramProcess) {
    this.#process = process;
    this.exited = process.exited;
    this.pipes = process.pipes;
  }

  get exit(): Exit | undefined {
    return this.#process.exit;
  }

  /** Runs `questions` on a program that is at rest, so any critical that it prints meanwhile is their doing. */
  async whileQuestioned<T>(questions: () => Promise<T>): Promise<T> {
    this.#kept.add(this.#process.takeOutput());
    const answers = await questions();
    this.#kept.add(this.#process.takeOutput().replace(ANY_CRITICAL, ''));
    return answers;
  }

  /** Counts text that reached Rummage in another way as output. */
  write(text: string): void {
    this.#kept.add(text);
  }

  takeOutput(): string {
    return this.#kept.take() + this.#process.takeOutput();
  }

  processIds(): number[] {
    return this.#process.processIds();
  }

  kill(): Promise<void> {
    return this.#process.kill();
  }
}
