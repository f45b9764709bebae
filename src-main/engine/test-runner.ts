import { mayBeSlowWork } from '../bugs/status.ts';
import { describeStep } from '../model/describe-step.ts';
import type { EventId } from '../model/event.ts';
import type { ModelBuilder } from '../model/model-builder.ts';
import { emptyResult, type TestCase, type TestFinding, type TestResult } from '../model/test.ts';
import { WorkerLostError } from '../model/worker-lost-error.ts';
import type { Context } from './context.ts';
import type { FinishedTest } from './events.ts';
import { StartTimes } from './start-times.ts';

export interface TestObserver {
  hear(test: FinishedTest): void;
}

export type Purpose = Pick<FinishedTest, 'phase' | 'retried' | 'entry'>;

const WITHHELD = { reason: 'excluded', detail: 'Rummage holds this step back.' } as const;
const UNANSWERED = {
  reason: 'unsettled',
  explanation:
    'The program stopped answering near the end of the run, and there was no time to tell a hang from slow work. Give a larger budget.',
} as const;
const STEPS_TOLD = 6;
const REFUSALS_WORTH_TELLING = 2;

/** The one way to the workers, so that no test escapes a pause or an exclusion, and no result goes unheard. */
export class TestRunner {
  readonly starts = new StartTimes();
  readonly #context: Context;
  readonly #model: ModelBuilder;
  readonly #observers: TestObserver[];
  readonly #signal: AbortSignal;
  readonly #quarantined = new Set<EventId>();
  #refusals = 0;
  #nearMisses = { version: 0, events: new Set<EventId>() };

  constructor(context: Context, model: ModelBuilder, observers: TestObserver[], signal: AbortSignal) {
    this.#context = context;
    this.#model = model;
    this.#observers = observers;
    this.#signal = signal;
  }

  /** Excluded by the design, perhaps meant by an exclusion that matches nothing, or known to cost a worker. */
  readonly isWithheld = (id: EventId): boolean =>
    this.#context.design.parsed.isExcluded(id) || this.#isHeldBack(id);

  /** Gives nothing if the test is abandoned, because the run is stopped or far past its budget. */
  async run(test: TestCase, purpose: Purpose): Promise<TestResult | undefined> {
    await this.#context.clock.running;
    if (this.#signal.aborted) return undefined;
    // Workers know the design's exclusions, but not what the run has learned since.
    const end = test.steps.findIndex((step) => this.#isHeldBack(step.event));
    const result = await this.#execute(
      end < 0 ? test : { ...test, steps: test.steps.slice(0, end) },
      purpose,
    );
    if (!result) return undefined;
    if (result.ended === 'completed' && result.outcomes.length === end) result.outcomes.push(WITHHELD);
    this.hear({ ...purpose, steps: test.steps, result }, test.hangMs);
    return result;
  }

  /** Takes in a result. A silence shorter than the design's limit, as shrinking waits for, is no finding. */
  hear(test: FinishedTest, hangMs = Infinity): void {
    const { settings, emit } = this.#context;
    const counts = (finding: TestFinding) => hangMs >= settings.oracles.hangMs || !mayBeSlowWork(finding);
    const result = { ...test.result, findings: test.result.findings.filter(counts) };
    this.#model.absorb(result);
    this.starts.add(result);
    this.#explainRefusal(result);
    for (const text of result.notices ?? []) emit({ type: 'notice', text });
    for (const observer of this.#observers) observer.hear({ ...test, result });
    emit({ type: 'result', test, modelEvents: this.#model.events.length });
  }

  #explainRefusal({ restartRefusal: reason }: TestResult): void {
    if (reason === undefined || ++this.#refusals !== REFUSALS_WORTH_TELLING) return;
    const text = `Some tests needed a new process, which is slower than restarting the program in its old one: ${reason}.`;
    this.#context.emit({ type: 'notice', text });
  }

  #isHeldBack(id: EventId): boolean {
    const { version, events } = this.#model;
    if (this.#nearMisses.version !== version) {
      const misses = this.#context.design.parsed.nearMisses(events.map((event) => event.id));
      this.#nearMisses = { version, events: new Set(misses.map(({ event }) => event)) };
    }
    return this.#nearMisses.events.has(id) || this.#quarantined.has(id);
  }

  async #execute(test: TestCase, { phase }: Purpose): Promise<TestResult | undefined> {
    const { executor, schedule, emit } = this.#context;
    try {
      return await executor.run(test, this.#signal);
    } catch (error) {
      if (error instanceof WorkerLostError) return this.#quarantine(test, error);
      if (!this.#signal.aborted) throw error;
      // Any other test was told to end with the budget, so the program has been silent since.
      if (schedule.cutOff.aborted && phase !== 'shrinking') emit({ type: 'gap', gap: UNANSWERED });
      return undefined;
    }
  }

  #quarantine({ steps }: TestCase, { message, step }: WorkerLostError): TestResult {
    const culprit = step === undefined ? undefined : steps[step];
    if (culprit) this.#quarantined.add(culprit.event);
    const told = culprit ? [culprit] : steps.slice(0, STEPS_TOLD);
    const where = told.map(describeStep).join('; ') || 'the start of the program';
    const explanation = `A test cost a worker at every try, and was left out: ${where}. ${message} If it does so again, exclude that event.`;
    this.#context.emit({ type: 'gap', gap: { reason: 'lost-worker', explanation } });
    return { ...emptyResult(false), outcomes: steps.map(() => WITHHELD) };
  }
}
