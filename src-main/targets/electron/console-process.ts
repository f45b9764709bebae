import type { Duplex } from 'node:stream';
import { OutputBuffer } from '../../desktop/output-buffer.ts';
import type { Exit, ProgramProcess } from '../../desktop/sandbox.ts';

/** What Chromium and Node say of the sandbox and of being watched. */
const OWN_NOISE =
  /^(\[[\d:/.]+ERROR:(dbus\/|.*Most NODE_OPTIONs)|Debugger (listening|attached|ending)|For help, see: https:\/\/nodejs).*\n/gm;

/** A program whose output includes what its pages write to their consoles. */
export class ConsoleProcess implements ProgramProcess {
  readonly exited: Promise<Exit>;
  readonly pipes: Duplex[] = [];
  readonly #process: ProgramProcess;
  readonly #written = new OutputBuffer();

  constructor(process: ProgramProcess) {
    this.#process = process;
    this.exited = process.exited;
  }

  get exit(): Exit | undefined {
    return this.#process.exit;
  }

  write(text: string): void {
    this.#written.add(text);
  }

  takeOutput(): string {
    return (this.#written.take() + this.#process.takeOutput()).replace(OWN_NOISE, '');
  }

  processIds(): number[] {
    return this.#process.processIds();
  }

  kill(): Promise<void> {
    return this.#process.kill();
  }
}
