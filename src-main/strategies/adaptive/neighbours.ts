import type { EventId, Step } from '../../model/event.ts';

const PLACES = 2 ** 20;

/**
 * The pairs and triples of events that have been written next to each other. They are kept as hashes, so
 * that a night's run takes no more memory than a minute's, and forgotten once half the places are taken.
 */
export class Neighbours {
  readonly #numbers = new Map<EventId, number>();
  readonly #seen = new Uint8Array(PLACES);
  #taken = 0;

  /** How many of the pair and the triple that a step would end are old. */
  staleness(written: Step[], step: Step): number {
    return this.#places(written, step).filter((place) => this.#seen[place] === 1).length;
  }

  note(written: Step[], step: Step): void {
    if (2 * this.#taken > PLACES) this.#seen.fill((this.#taken = 0));
    const fresh = this.#places(written, step).filter((place) => this.#seen[place] === 0);
    this.#taken += fresh.length;
    for (const place of fresh) this.#seen[place] = 1;
  }

  #places(written: Step[], step: Step): number[] {
    const pair = this.#mix(this.#mix(0, step), written.at(-1));
    return [pair, this.#mix(pair, written.at(-2))].map((hash) => hash % PLACES);
  }

  #mix(hash: number, { event }: Step = { event: '' }): number {
    const number = this.#numbers.get(event) ?? this.#numbers.size + 1;
    this.#numbers.set(event, number);
    const product = Math.imul(hash + number, 0x9e3779b1);
    return (product ^ (product >>> 15)) >>> 0;
  }
}
