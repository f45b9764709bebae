import type { ProbeHits } from './test.ts';

interface Unit {
  name: string;
  count: number;
  bits: Uint8Array;
  /** The set's `size` just after this unit last gained a probe. */
  grownAt: number;
}

function onesIn(byte: number): number {
  let ones = 0;
  for (let rest = byte; rest !== 0; rest &= rest - 1) ones++;
  return ones;
}

/** Every coverage probe that has fired so far, merged over tests and workers. */
export class ProbeSet {
  readonly #units = new Map<string, Unit>();
  #size = 0;

  /** How many distinct probes have fired. */
  get size(): number {
    return this.#size;
  }

  /** Merges `hits`, and returns how many of their probes had not fired before. */
  add(hits: readonly ProbeHits[]): number {
    const before = this.#size;
    for (const { id, name, count, bits } of hits) {
      const unit = this.#units.get(id) ?? { name, count, bits: new Uint8Array(), grownAt: 0 };
      this.#units.set(id, unit);
      const merged = new Uint8Array(Math.max(unit.bits.length, Math.ceil(count / 8)));
      merged.set(unit.bits);
      const incoming = atob(bits);
      for (const [index, known] of merged.entries()) {
        const fresh = incoming.charCodeAt(index) & ~known;
        if (fresh === 0) continue;
        merged[index] = known | fresh;
        this.#size += onesIn(fresh);
        unit.grownAt = this.#size;
      }
      unit.bits = merged;
      unit.count = Math.max(unit.count, count);
    }
    return this.#size - before;
  }

  /** The merged hits of each class or script that has grown since the set had the given `size`. */
  hits(sinceSize = 0): ProbeHits[] {
    return [...this.#units]
      .filter(([, unit]) => unit.grownAt > sinceSize)
      .map(([id, { name, count, bits }]) => ({ id, name, count, bits: btoa(String.fromCharCode(...bits)) }));
  }
}
