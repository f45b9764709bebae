/** A reactive value that survives a restart, such as the open tab. Assign a whole new value to change it. */
export class Remembered<Value> {
  readonly #key: string;
  #value: Value;

  constructor(key: string, initial: Value) {
    const stored = localStorage.getItem(key);
    this.#key = key;
    this.#value = $state.raw(stored === null ? initial : (JSON.parse(stored) as Value));
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    if (value === undefined) localStorage.removeItem(this.#key);
    else localStorage.setItem(this.#key, JSON.stringify(value));
  }
}
