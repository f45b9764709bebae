/**
 * Keycodes of multimedia and unassigned keys, as runs. Those between the runs carry modifiers, and those just
 * before them are Undo, Copy and Paste to Chromium, whatever they are mapped to.
 */
const RUNS = [
  { first: 147, count: 56 },
  { first: 208, count: 48 },
];
const KEYCODES = RUNS.flatMap(({ first, count }) =>
  Array.from({ length: count }, (_, index) => first + index),
);

/** Keys that robotjs can name and that no ordinary keyboard has. */
const HANDLES = Array.from({ length: 12 }, (_, index) => ({
  name: `f${13 + index}`,
  keysym: 0xffca + index,
}));

export const KEYSYMS_PER_KEY = 4;

/** A stretch of text that can be typed under one keyboard mapping. */
export interface Batch {
  characters: string[];
  /** The key to tap for each character that is not ASCII. */
  keys: Map<string, string>;
  /** To apply first. Empty when the current mapping will do. */
  mapping: { first: number; keysyms: number[] }[];
  /** The mapping takes keys away from characters earlier in the same text. */
  recycles: boolean;
}

/**
 * robotjs taps only ASCII and named keys. So each other character is put on a spare key, whose second
 * layout carries a name that robotjs knows. The names move from key to key, but a character keeps its
 * key for as long as possible, because a program looks a key up when it gets round to the event.
 */
export class SpareKeys {
  /** Least recently used first. */
  readonly #keycodes = new Map<string, number>();
  #keys = new Map<string, string>();

  *batches(text: Iterable<string>): Generator<Batch> {
    let typedOnSpareKeys = new Set<string>();
    for (const characters of split(text)) {
      const wanted = [...new Set(characters.filter(needsSpareKey))];
      const isMapped = wanted.every((character) => this.#keys.has(character));
      const evicted = this.#assign(wanted);
      const recycles = evicted.some((character) => typedOnSpareKeys.has(character));
      typedOnSpareKeys = new Set([...(recycles ? [] : typedOnSpareKeys), ...wanted]);
      if (!isMapped)
        this.#keys = new Map(wanted.map((character, index) => [character, HANDLES[index]?.name ?? '']));
      yield { characters, keys: this.#keys, mapping: isMapped ? [] : this.#mapping(), recycles };
    }
  }

  /** Returns the characters that lost their keys. */
  #assign(wanted: string[]): string[] {
    const evicted: string[] = [];
    for (const character of wanted) {
      let keycode = this.#keycodes.get(character) ?? KEYCODES[this.#keycodes.size];
      if (keycode === undefined) {
        const [oldest, freed] = this.#keycodes.entries().next().value as [string, number];
        this.#keycodes.delete(oldest);
        evicted.push(oldest);
        keycode = freed;
      }
      this.#keycodes.delete(character);
      this.#keycodes.set(character, keycode);
    }
    return evicted;
  }

  #mapping(): Batch['mapping'] {
    const keysyms = new Map<number, number[]>();
    for (const [character, keycode] of this.#keycodes) {
      const own = keysymOf(character);
      const handle = HANDLES.find(({ name }) => name === this.#keys.get(character))?.keysym ?? own;
      keysyms.set(keycode, [own, own, handle, handle]);
    }
    return RUNS.map(({ first, count }) => ({
      first,
      keysyms: Array.from({ length: count }, (_, index) => keysyms.get(first + index) ?? [0, 0, 0, 0]).flat(),
    }));
  }
}

function needsSpareKey(character: string): boolean {
  return !/^[ -~\n\t]$/.test(character);
}

function keysymOf(character: string): number {
  const codePoint = character.codePointAt(0) ?? 0;
  const isLatin1 = codePoint >= 0xa0 && codePoint <= 0xff;
  return isLatin1 ? codePoint : 0x0100_0000 + codePoint;
}

/** Into stretches that each need no more spare keys than there are names for. */
function* split(text: Iterable<string>): Generator<string[]> {
  let characters: string[] = [];
  let distinct = new Set<string>();
  for (const character of text) {
    if (needsSpareKey(character) && distinct.add(character).size > HANDLES.length) {
      yield characters;
      characters = [];
      distinct = new Set([character]);
    }
    characters.push(character);
  }
  yield characters;
}
