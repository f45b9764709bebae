import type { Layer } from './layer.ts';
import type { Row } from './basics/row.ts';
import type { RowSolver } from './row-solver.ts';

export interface TupleCounts {
  total: number;
  /** Held by some legal row, or seen to run whatever the rules say. */
  feasible: number;
  covered: number;
}

/** Which tuples of one layer have run. Feasibility is worked out when first asked for. */
export class LayerCoverage {
  readonly layer: Layer;
  readonly covered: Uint8Array;
  #solver: RowSolver;
  #missing: Uint8Array | undefined;
  #coveredCount = 0;
  #missingCount = 0;

  constructor(layer: Layer, solver: RowSolver) {
    this.layer = layer;
    this.covered = new Uint8Array(layer.space.size);
    this.#solver = solver;
  }

  /** Flags the tuples that are feasible and have not run. */
  get missing(): Uint8Array {
    return (this.#missing ??= this.#findMissing());
  }

  get counts(): TupleCounts {
    const total = this.missing.length;
    return { total, feasible: this.#coveredCount + this.#missingCount, covered: this.#coveredCount };
  }

  isInfeasible(tuple: number): boolean {
    return this.missing[tuple] === 0 && this.covered[tuple] === 0;
  }

  /** Takes a row of the partition, and says how many of its tuples are new. */
  record(row: Row): number {
    const { space } = this.layer;
    const own = this.layer.fromPartition(row);
    const added = space.mark(this.covered, own, 1);
    this.#coveredCount += added;
    if (this.#missing) this.#missingCount -= space.mark(this.#missing, own, 0);
    return added;
  }

  obey(solver: RowSolver): void {
    this.#solver = solver;
    this.#missing = undefined;
  }

  /** One bit a tuple, in base64. */
  save(): string {
    const bytes = new Uint8Array(Math.ceil(this.covered.length / 8));
    this.covered.forEach((flag, tuple) => {
      bytes[tuple >> 3] = (bytes[tuple >> 3] ?? 0) | (flag << (tuple & 7));
    });
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  }

  restore(saved: string): void {
    const bytes = atob(saved);
    this.covered.set(this.covered.map((_, tuple) => (bytes.charCodeAt(tuple >> 3) >> (tuple & 7)) & 1));
    this.#coveredCount = this.covered.reduce((sum, flag) => sum + flag, 0);
    this.#missing = undefined;
  }

  #findMissing(): Uint8Array {
    const missing = this.layer.feasibleUnder(this.#solver);
    this.#missingCount = 0;
    for (let tuple = 0; tuple < missing.length; tuple++) {
      if (this.covered[tuple] === 1) missing[tuple] = 0;
      this.#missingCount += missing[tuple] ?? 0;
    }
    return missing;
  }
}
