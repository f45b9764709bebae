import { randomUUID } from 'node:crypto';
import { Desk, type Tester } from './desk.ts';
import { type Answer, order, type Presence, type RollCall, type Terms } from './messages.ts';
import type { Post } from './post.ts';

/** What a `rummage worker` has to offer. */
export interface Offer {
  name: string;
  seats: number;
  /** Asked anew for each run, since the program may have been built again meanwhile. */
  build(): Promise<string>;
  openTester(terms: Terms): Tester;
}

/** A worker's part in one run. Each has testers of its own, so that a new run is told everything afresh. */
export class Shift {
  readonly #post: Post;
  readonly #run: string;
  readonly #self: Omit<Presence, 'working'>;
  readonly #desks: Desk[];

  /** With another build than the run's it only replies to roll calls, so that the run can say why it stays out. */
  constructor(post: Post, offer: Offer, build: string, call: RollCall) {
    const machine = randomUUID();
    const answer = (ticket: number, outcome: Answer['outcome']) =>
      post.send(call.run, { machine, ticket, outcome } satisfies Answer);
    this.#post = post;
    this.#run = call.run;
    this.#self = { machine, name: offer.name, build, seats: offer.seats };
    this.#desks = Array.from(
      { length: build === call.build ? offer.seats : 0 },
      () => new Desk(offer.openTester(call.terms), answer),
    );
    if (this.isAtWork) post.receive(machine, order, (each) => void this.#desks[each.seat]?.take(each));
  }

  get isAtWork(): boolean {
    return this.#desks.length > 0;
  }

  reply(): void {
    const working = this.#desks.flatMap((desk) => desk.working ?? []);
    this.#post.call(this.#run, { ...this.#self, working } satisfies Presence);
  }

  async end(): Promise<void> {
    this.#post.call(this.#run, { ...this.#self, seats: 0, working: [] } satisfies Presence);
    await Promise.all([this.#post.forget(this.#self.machine), ...this.#desks.map((desk) => desk.close())]);
  }
}
