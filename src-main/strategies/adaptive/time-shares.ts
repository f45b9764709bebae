/** Divides time among some parts, by shares that may change. */
export class TimeShares<Part> {
  /** The time that each part has had, divided by its share at the moment. */
  readonly #served = new Map<Part, number>();

  /** Asks the parts, the most overdue first, until one takes the turn and says how long that was. */
  turn(shares: [Part, number][], take: (part: Part) => number | undefined): void {
    const servedOf = (part: Part) => this.#served.get(part) ?? 0;
    const queue = shares.filter(([, share]) => share > 0).sort(([a], [b]) => servedOf(a) - servedOf(b));
    for (const [part, share] of queue) {
      const time = take(part);
      if (time === undefined) continue;
      // A part that had nothing to do saves up no time for later.
      for (const [other] of shares) this.#served.set(other, Math.max(servedOf(other), servedOf(part)));
      this.#served.set(part, servedOf(part) + time / share);
      return;
    }
  }
}
