import type { Duplex } from 'node:stream';
import { OutputBuffer } from '../../desktop/output-buffer.ts';
import type { Exit, ProgramProcess } from '../../desktop/sandbox.ts';

const ANY_CRITICAL = /^.*CRITICAL \*\*: .*\n/gm;
/** GTK 3's accessible for a notebook page asks for the page's label while the page is being removed. */
const ACCESSIBILITY_CODE =
  /\batk_|\bspi_|atspi|at_spi|_accessible|_at_context|\bimpl_[Gg]et|ATK_IS_|gtk_notebook_get_tab_label:/;
const ACCESSIBILITY_CRITICAL = new RegExp(`^.*CRITICAL \\*\\*: .*(?:${ACCESSIBILITY_CODE.source}).*\n`, 'gm');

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
    this.#keep(ACCESSIBILITY_CRITICAL);
    const answers = await questions();
    this.#keep(ANY_CRITICAL);
    return answers;
  }

  takeOutput(): string {
    this.#keep(ACCESSIBILITY_CRITICAL);
    return this.#kept.take();
  }

  processIds(): number[] {
    return this.#process.processIds();
  }

  kill(): Promise<void> {
    return this.#process.kill();
  }

  #keep(except: RegExp): void {
    this.#kept.add(this.#process.takeOutput().replace(except, ''));
  }
}
