import { closeSync, openSync, readSync, renameSync, writeSync } from 'node:fs';
import type { ProbeHits } from '../../../model/test.ts';
import type { ModuleProbes } from './module-probes.ts';

/** The layout is that of `struct plan` in the probe. */
const PATH_BYTES = 4096;
const STATE_AT = PATH_BYTES + 4;
const STATES = ['waiting', 'set', 'refused'] as const;

/** The file that tells the probe where to put one module's breakpoints, and in which it marks those that fire. */
export class BreakpointPlan {
  readonly #file: number;
  readonly #unit: Omit<ProbeHits, 'bits'>;
  readonly #bitsAt: number;
  #known: Buffer;

  /** `module` is the path by which the program knows the file. */
  constructor(path: string, module: string, { id, name, offsets, code }: ModuleProbes) {
    const head = Buffer.alloc(STATE_AT + 4);
    head.write(module, 0, PATH_BYTES - 1);
    head.writeUInt32LE(offsets.length, PATH_BYTES);
    this.#known = Buffer.alloc(Math.ceil(offsets.length / 8));
    const plan = Buffer.concat([head, Buffer.from(Uint32Array.from(offsets).buffer), code, this.#known]);
    this.#unit = { id, name, count: offsets.length };
    this.#bitsAt = plan.length - this.#known.length;
    // A process that starts meanwhile must not see half of it.
    this.#file = openSync(`${path}.new`, 'wx+');
    writeSync(this.#file, plan);
    renameSync(`${path}.new`, path);
  }

  get state(): (typeof STATES)[number] | undefined {
    return STATES[this.#read(STATE_AT, 1).readUInt8()];
  }

  /** The breakpoints that have fired since the last call. */
  takeHits(): ProbeHits[] {
    const known = this.#known;
    this.#known = this.#read(this.#bitsAt, known.length);
    if (this.#known.equals(known)) return [];
    const fresh = this.#known.map((byte, index) => byte & ~(known[index] ?? 0));
    return [{ ...this.#unit, bits: Buffer.from(fresh).toString('base64') }];
  }

  close(): void {
    closeSync(this.#file);
  }

  #read(position: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.#file, bytes, 0, length, position);
    return bytes;
  }
}
