const KEPT_AT_EACH_END = 128 * 1024;

/** Holds the start and the end of a text that may grow without limit. */
export class OutputBuffer {
  #head = '';
  #tail = '';
  #length = 0;

  /** How many characters have been added since the last `take`, kept or not. */
  get length(): number {
    return this.#length;
  }

  add(text: string): void {
    const room = KEPT_AT_EACH_END - this.#head.length;
    this.#head += text.slice(0, room);
    this.#tail = (this.#tail + text.slice(room)).slice(-KEPT_AT_EACH_END);
    this.#length += text.length;
  }

  take(): string {
    const dropped = this.#length - this.#head.length - this.#tail.length;
    const text = this.#head + (dropped > 0 ? `\n[${dropped} characters left out]\n` : '') + this.#tail;
    this.#head = this.#tail = '';
    this.#length = 0;
    return text;
  }
}
