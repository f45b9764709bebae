import { range } from '../basics/row.ts';

function smallestFactor(number: number): number {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return factor;
  return number;
}

export function isPrimePower(number: number): boolean {
  if (number < 2) return false;
  const prime = smallestFactor(number);
  let rest = number;
  while (rest % prime === 0) rest /= prime;
  return rest === 1;
}

/** GF(q). An element is a polynomial over the prime field, with its coefficients as digits. */
export class FiniteField {
  readonly order: number;
  readonly prime: number;
  /** The powers of an element that generates all but 0. */
  readonly powers: number[];
  readonly #sums: Uint16Array;
  readonly #products: Uint16Array;
  readonly #inverses: Uint16Array;

  constructor(order: number) {
    this.order = order;
    this.prime = smallestFactor(order);
    this.#sums = new Uint16Array(order * order).map((_, at) =>
      this.#addDigits(Math.floor(at / order), at % order),
    );
    this.powers = this.#findPowers();
    this.#products = new Uint16Array(order * order);
    this.#inverses = new Uint16Array(order);
    this.powers.forEach((a, i) => {
      this.#inverses[a] = this.powers.at(-i) ?? 0;
      this.powers.forEach((b, j) => {
        this.#products[a * order + b] = this.powers[(i + j) % (order - 1)] ?? 0;
      });
    });
  }

  add(a: number, b: number): number {
    return this.#sums[a * this.order + b] ?? 0;
  }

  multiply(a: number, b: number): number {
    return this.#products[a * this.order + b] ?? 0;
  }

  negate(a: number): number {
    return this.multiply(a, this.prime - 1);
  }

  invert(a: number): number {
    return this.#inverses[a] ?? 0;
  }

  #addDigits(a: number, b: number): number {
    if (a === 0 || b === 0) return a + b;
    const { prime } = this;
    return ((a + b) % prime) + prime * this.#addDigits(Math.floor(a / prime), Math.floor(b / prime));
  }

  /** Tries each value for x to the field's degree, until the powers of x reach every element. */
  #findPowers(): number[] {
    const { order, prime } = this;
    for (let overflow = 1; ; overflow++) {
      const timesX = (element: number) =>
        range(Math.floor((element * prime) / order)).reduce(
          (sum) => this.add(sum, overflow),
          (element * prime) % order,
        );
      const powers = new Set<number>();
      let power = 1;
      for (; !powers.has(power); power = timesX(power)) powers.add(power);
      if (power === 1 && powers.size === order - 1) return [...powers];
    }
  }
}
