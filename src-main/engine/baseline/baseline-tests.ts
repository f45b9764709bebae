import type { ModelBuilder } from '../../model/model-builder.ts';
import type { Proposal, Strategy } from '../../model/strategy.ts';
import type { PlannedStep, TestResult } from '../../model/test.ts';

/** A strategy's tests, one for each free worker. It ends when the strategy has none and awaits no result. */
export class BaselineTests implements AsyncIterable<PlannedStep[]> {
  readonly #strategy: Strategy;
  readonly #model: ModelBuilder;
  readonly #running = new Map<PlannedStep[], Proposal>();
  #heard = Promise.withResolvers<undefined>();

  constructor(strategy: Strategy, model: ModelBuilder) {
    this.#strategy = strategy;
    this.#model = model;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<PlannedStep[]> {
    for (;;) {
      const proposal = this.#strategy.next();
      if (proposal) {
        const steps = this.#model.plan(proposal.steps);
        this.#running.set(steps, proposal);
        yield steps;
      } else if (this.#running.size > 0) await this.#heard.promise;
      else return;
    }
  }

  /** Takes any test's result, or nothing for one that was abandoned. */
  hear(steps: PlannedStep[], result: TestResult | undefined): void {
    const proposal = this.#running.get(steps);
    this.#running.delete(steps);
    if (proposal && result) this.#strategy.hear(proposal, result);
    this.#heard.resolve(undefined);
    this.#heard = Promise.withResolvers();
  }
}
