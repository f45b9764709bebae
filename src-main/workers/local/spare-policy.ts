import type { Grants } from '../../model/program.ts';
import { overheadMs } from '../../model/test.ts';
import type { Success } from './worker-protocol.ts';

/** A quicker start is not worth a second worker process. */
const SLOW_START_MS = 300;
/** Each slot looks for itself, and several may at once, so this leaves room for a few large programs. */
const FREE_BYTES_NEEDED = 3 * 2 ** 30;

/** Decides whether a slot keeps a spare: the program, started for a later test while the present one runs. */
export class SparePolicy {
  /** Two copies of the program must not meet in a folder, at a server or on a screen. */
  readonly #isIsolated: boolean;
  #coldStartMs = 0;
  #spentProcesses = 0;
  #needsProcesses = false;

  constructor({ writable, network, unconfined, visibleDesktop }: Grants) {
    this.#isIsolated = writable.length === 0 && !network && !unconfined && !visibleDesktop;
  }

  hear({ result, mayRestart }: Success): void {
    if (!result.warm) this.#coldStartMs = overheadMs(result);
    // A finding will be confirmed in a new process. One Quit says little about the tests to come.
    this.#needsProcesses = (!mayRestart && ++this.#spentProcesses > 1) || result.findings.length > 0;
  }

  wantsSpare(freeBytes = process.availableMemory()): boolean {
    return (
      this.#isIsolated &&
      this.#needsProcesses &&
      this.#coldStartMs > SLOW_START_MS &&
      freeBytes > FREE_BYTES_NEEDED
    );
  }
}
