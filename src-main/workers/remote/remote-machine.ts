import type { TestCase, TestResult } from '../../model/test.ts';
import type { Order } from './messages.ts';
import type { Slot } from '../slot-pool.ts';

interface Pending {
  order: Order;
  settle: (result: TestResult | undefined) => void;
  /** One reply to a roll call may cross the order or its answer on the way. Two cannot. */
  doubted: boolean;
}

/** The run's end of one `rummage worker`. An order is sent until it is answered, and only its first answer counts. */
export class RemoteMachine {
  readonly seats: Slot[];
  readonly #send: (order: Order) => void;
  readonly #nextTicket: () => number;
  readonly #pending = new Map<number, Pending>();
  #gone = false;

  constructor(seats: number, send: (order: Order) => void, nextTicket: () => number) {
    this.#send = send;
    this.#nextTicket = nextTicket;
    this.seats = Array.from({ length: seats }, (_, index) => this.#seat(index));
  }

  hearWorking(tickets: number[]): void {
    for (const [ticket, pending] of this.#pending) {
      const missing = !tickets.includes(ticket);
      if (missing && pending.doubted) this.#send(pending.order);
      pending.doubted = missing && !pending.doubted;
    }
  }

  awaits(ticket: number): boolean {
    return this.#pending.has(ticket);
  }

  hearResult(ticket: number, result: TestResult): void {
    this.#pending.get(ticket)?.settle(result);
    this.#pending.delete(ticket);
  }

  /** Hands back the tests that it had. */
  dismiss(): void {
    this.#gone = true;
    for (const { settle } of this.#pending.values()) settle(undefined);
    this.#pending.clear();
  }

  #seat(seat: number): Slot {
    // A worker tells of an event or a line only once, and may have told a run that had given it up.
    let lastResultLost = true;
    return {
      run: async (test: TestCase, signal: AbortSignal) => {
        if (this.#gone) return undefined;
        const order = { seat, ticket: this.#nextTicket(), test, lastResultLost };
        lastResultLost = true;
        const result = await this.#place(order, signal);
        lastResultLost = false;
        return result;
      },
    };
  }

  #place(order: Order, signal: AbortSignal): Promise<TestResult | undefined> {
    const { promise, resolve, reject } = Promise.withResolvers<TestResult | undefined>();
    const cancel = () => {
      this.#pending.delete(order.ticket);
      this.#send({ seat: order.seat, ticket: this.#nextTicket(), lastResultLost: true });
      reject(signal.reason);
    };
    this.#pending.set(order.ticket, { order, settle: resolve, doubted: false });
    signal.addEventListener('abort', cancel);
    this.#send(order);
    return promise.finally(() => signal.removeEventListener('abort', cancel));
  }
}
