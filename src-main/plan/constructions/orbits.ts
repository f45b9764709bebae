import { FREE, range } from '../basics/row.ts';
import { TupleSpace } from '../basics/tuple-space.ts';
import type { Symmetry } from './symmetry.ts';

const UNSEEN = -1;

/** The classes into which a symmetry sorts tuples. A starter that holds one tuple of a class yields them all. */
export class Orbits {
  /** For each orbit, the sets of positions at which it occurs. */
  readonly sets: number[][] = [];
  /** For each orbit, whether every renaming moves its tuples. The other orbits are short. */
  readonly isFull: boolean[] = [];
  /** For each combination of symbols, its class under renaming alone. */
  readonly #patternOf: Int32Array;
  readonly #patterns: number;
  readonly #orbitOf: Int32Array;

  constructor(space: TupleSpace, { renamings, rotations }: Symmetry) {
    const words = new TupleSpace({
      strength: space.strength,
      length: space.strength,
      symbols: space.symbols,
    });
    const patterns: { word: number[]; size: number }[] = [];
    this.#patternOf = new Int32Array(words.size).fill(UNSEEN);
    for (let index = 0; index < words.size; index++) {
      if (this.#patternOf[index] !== UNSEEN) continue;
      const word = words.templateOf(index);
      const images = new Set(
        renamings.map((map) =>
          words.indexOf(
            word.map((symbol) => map[symbol] ?? 0),
            0,
          ),
        ),
      );
      for (const image of images) this.#patternOf[image] = patterns.length;
      patterns.push({ word, size: images.size });
    }

    this.#patterns = patterns.length;
    this.#orbitOf = new Int32Array(space.sets * patterns.length).fill(UNSEEN);
    const setNumbers = new Map(range(space.sets).map((set) => [space.positionsOf(set).join(), set]));
    for (let set = 0; set < space.sets; set++) {
      if (!this.#orbitOf.subarray(set * patterns.length, (set + 1) * patterns.length).includes(UNSEEN))
        continue;
      const turns = rotations.map((rotation) => {
        const moved = Array.from(space.positionsOf(set), (position) => rotation[position] ?? 0);
        const sorted = moved.toSorted((a, b) => a - b);
        return {
          set: setNumbers.get(sorted.join()) ?? 0,
          slots: sorted.map((position) => moved.indexOf(position)),
        };
      });
      const sets = [...new Set(turns.map((turn) => turn.set))];
      patterns.forEach(({ word, size }, pattern) => {
        if (this.#orbitOf[set * patterns.length + pattern] !== UNSEEN) return;
        for (const turn of turns) {
          const image = words.indexOf(
            turn.slots.map((slot) => word[slot] ?? FREE),
            0,
          );
          this.#orbitOf[this.#slotOf(turn.set, image)] = this.sets.length;
        }
        this.sets.push(sets);
        this.isFull.push(size === renamings.length);
      });
    }
  }

  /** `word` is a tuple's number within its set. */
  of(set: number, word: number): number {
    return this.#orbitOf[this.#slotOf(set, word)] ?? 0;
  }

  #slotOf(set: number, word: number): number {
    return set * this.#patterns + (this.#patternOf[word] ?? 0);
  }
}
