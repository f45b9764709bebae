import type { Advice } from '../model/check.ts';
import type { Context } from './context.ts';
import type { FinishedTest } from './events.ts';
import type { TestObserver } from './test-runner.ts';

/** A program that keeps making widgets would otherwise fill the report. */
const MOST_ADVICE = 500;

/** Gathers what workers advise, once for each widget. */
export class AdviceList implements TestObserver {
  readonly #emit: Context['emit'];
  readonly #all: Advice[];

  constructor(emit: Context['emit'], earlier: Advice[] = []) {
    this.#emit = emit;
    this.#all = [...earlier];
  }

  hear({ result: { advice = [] } }: FinishedTest): void {
    const fresh = advice
      .filter(
        ({ kind, widget }) => !this.#all.some((known) => known.kind === kind && known.widget === widget),
      )
      .slice(0, MOST_ADVICE - this.#all.length);
    this.#all.push(...fresh);
    if (fresh.length > 0) this.#emit({ type: 'insights', insights: { advice: [...this.#all] } });
  }
}
