import { Random } from '../model/random.ts';
import type { RandomValues } from './public-types.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const LONGEST_WORD = 8;
const MOST_WORDS = 6;

/** A seed for new choices, or the choices of an earlier try. */
export type ChoiceSource = number | number[];

/** Makes every value from whole numbers, which it notes, so that a try can be repeated and shrunk. */
export class Choices implements RandomValues {
  readonly made: number[] = [];
  readonly #source: Random | number[];

  constructor(source: ChoiceSource) {
    this.#source = typeof source === 'number' ? new Random(source) : source;
  }

  integer(least: number, most: number): number {
    const count = most - least + 1;
    if (!Number.isSafeInteger(least) || !Number.isSafeInteger(count) || count < 1)
      throw new RangeError(`There is no range of whole numbers from ${least} to ${most}.`);
    const source = this.#source;
    const choice = Array.isArray(source) ? (source[this.made.length] ?? 0) % count : source.below(count);
    this.made.push(choice);
    return least + choice;
  }

  boolean(): boolean {
    return this.integer(0, 1) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('There is nothing to pick from an empty list.');
    return items[this.integer(0, items.length - 1)] as Item;
  }

  word(): string {
    const letter = () => LETTERS.charAt(this.integer(0, LETTERS.length - 1));
    return Array.from({ length: this.integer(1, LONGEST_WORD) }, letter).join('');
  }

  text(): string {
    return Array.from({ length: this.integer(1, MOST_WORDS) }, () => this.word()).join(' ');
  }
}
