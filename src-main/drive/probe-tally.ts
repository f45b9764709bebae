import type { ProbeHits } from '../model/test.ts';

/** Counts how often each coverage probe has fired. */
export class ProbeTally {
  readonly #counts = new Map<string, Uint32Array>();

  /**
   * Counts the hits, and says whether any is new and what running the same code once more would be worth.
   * A fault that n runs of its line have not shown has a chance of about 1/n² of showing in the next.
   */
  add({ id, count, bits }: ProbeHits): { isNew: boolean; rarity: number } {
    const counts = this.#counts.get(id) ?? new Uint32Array(count);
    this.#counts.set(id, counts);
    const bytes = atob(bits);
    let [isNew, rarity] = [false, 0];
    for (let byte = 0; byte < bytes.length; byte++) {
      for (let rest = bytes.charCodeAt(byte), probe = 8 * byte; rest !== 0; rest >>= 1, probe++) {
        if ((rest & 1) === 0) continue;
        const times = (counts[probe] = (counts[probe] ?? 0) + 1);
        isNew ||= times === 1;
        rarity += 1 / (times + 1) ** 2;
      }
    }
    return { isNew, rarity };
  }
}
