/** The median of the latest measurements, which a busy moment does not upset. */
export class RecentMedian {
  readonly #size: number;
  #recent: number[] = [];
  #value: number;

  /** `assumed` stands until something is measured. */
  constructor(assumed: number, size: number) {
    this.#value = assumed;
    this.#size = size;
  }

  get value(): number {
    return this.#value;
  }

  add(measurements: number[]): void {
    this.#recent = [...this.#recent, ...measurements].slice(-this.#size);
    this.#value = this.#recent.toSorted((a, b) => a - b)[this.#recent.length >> 1] ?? this.#value;
  }
}
