import type { EventId, GuiEvent, Step } from '../model/event.ts';
import { bareStep } from '../model/model-builder.ts';
import type { ModelBuilder } from '../model/model-builder.ts';
import { overheadMs, type TestResult } from '../model/test.ts';
import { valuesFor } from '../model/values.ts';
import type { Proposal, Strategy } from '../model/strategy.ts';
import { TaskQueue } from './task-queue.ts';
import type { Task } from './task-queue.ts';
import { PreconditionSearch } from './precondition-search.ts';

/** Long enough to spread a start's cost, short enough that one event seldom spoils the state for the rest. */
const STEPS_A_TEST = { least: 16, most: 64 };
/** A test takes one more step for each so many milliseconds that its start took. */
const START_MS_A_STEP = 8;
const WAYS_OUT_RETRIED = 4;
const CHOICES_TRIED_AT_FIRST = 2;
const MAX_CHOICES_TRIED = 40;

export interface ExploringTest extends Proposal {
  tasks: Task[];
}

export interface ExplorerOptions {
  isExcluded(id: EventId): boolean;
  /** Leave alone the events that the model has now. */
  onlyNew?: boolean;
}

/**
 * The ripper: operates every event once, to learn what it opens, enables and changes. Events that it
 * could not operate are tried again from a fresh start, and then after whatever was seen to lead to them.
 */
export class Explorer implements Strategy<ExploringTest> {
  readonly #model: ModelBuilder;
  readonly #options: ExplorerOptions;
  readonly #queue = new TaskQueue();
  readonly #preconditions: PreconditionSearch;
  readonly #opened = new Set<EventId>();
  #eventsSeen: number;
  #started = false;
  #running = 0;
  readonly #startsMs: number[] = [];

  constructor(model: ModelBuilder, options: ExplorerOptions) {
    this.#model = model;
    this.#options = options;
    this.#preconditions = new PreconditionSearch(model, this.#queue);
    this.#eventsSeen = options.onlyNew ? model.events.length : 0;
  }

  get done(): boolean {
    this.#noteNewEvents();
    return this.#started && this.#running === 0 && this.#queue.isEmpty;
  }

  /** The quickest of the last starts is taken, since the first and any after a quit need a new process. */
  get #testLength(): number {
    const startMs = this.#startsMs.length < 2 ? 0 : Math.min(...this.#startsMs.slice(-3));
    return Math.min(STEPS_A_TEST.most, Math.max(STEPS_A_TEST.least, startMs / START_MS_A_STEP));
  }

  next(): ExploringTest | undefined {
    this.#noteNewEvents();
    const tasks = this.#queue.take(this.#testLength);
    if (tasks.length === 0 && this.#started) {
      if (this.#running === 0) this.#model.complete = true;
      return undefined;
    }
    this.#started = true;
    this.#running++;
    return { tasks, steps: tasks.flatMap(stepsOf), options: { portraits: true }, origin: 'explore' };
  }

  hear({ tasks }: ExploringTest, result: TestResult): void {
    this.#running--;
    this.#startsMs.push(overheadMs(result));
    let position = -1;
    for (const task of tasks) {
      position += stepsOf(task).length;
      const outcome = result.outcomes[position];
      if (outcome === 'done') this.#preconditions.succeeded(task);
      else if (outcome) this.#preconditions.failed(task, outcome);
      // The first task ended the test on its way, and would again; later ones just had no turn.
      else if (task !== tasks[0]) this.#queue.add(task);
    }
    this.#preconditions.hear(result);
    this.#tryOtherChoices(result);
    this.#tryOtherOpeners(result);
  }

  #noteNewEvents(): void {
    for (const event of this.#model.events.slice(this.#eventsSeen)) {
      const way = [...event.reach.map((step) => step.event), event.id];
      if (event.performed || way.some((id) => this.#options.isExcluded(id))) continue;
      if (!this.#queue.admits(event)) continue;
      const values = event.gesture === 'select' ? valuesFor(event).slice(0, CHOICES_TRIED_AT_FIRST) : [];
      if (values.length === 0) this.#queue.add({ event });
      for (const value of values) this.#queue.add({ event, value });
    }
    this.#eventsSeen = this.#model.events.length;
  }

  /** A list or tree that shows a page for one choice probably has a page for each. */
  #tryOtherChoices({ performed }: TestResult): void {
    for (const step of performed) {
      const event = this.#model.get(step.event);
      if (event?.gesture !== 'select' || this.#opened.has(event.id)) continue;
      if (event.role !== 'tree' && step.effects.appeared.length === 0) continue;
      this.#opened.add(event.id);
      this.#addChoices(event);
    }
  }

  /** One stock dialog serves many commands, and what its buttons do depends on which opened it. */
  #tryOtherOpeners({ performed }: TestResult): void {
    for (const step of performed) {
      if (step.effects.opened.length === 0 || this.#opened.has(step.event)) continue;
      this.#opened.add(step.event);
      const waysOut = step.effects.appeared
        .flatMap((id) => this.#model.get(id) ?? [])
        .filter(
          ({ role, reach }) =>
            (role === 'file-name' || role === 'button') && reach.at(-1)?.event !== step.event,
        )
        .filter(({ id }) => !this.#options.isExcluded(id));
      if (waysOut.length > WAYS_OUT_RETRIED) continue;
      for (const event of waysOut) this.#queue.add({ event, opener: bareStep(step) });
    }
  }

  #addChoices(event: GuiEvent): void {
    for (const value of valuesFor(event).slice(CHOICES_TRIED_AT_FIRST, MAX_CHOICES_TRIED)) {
      this.#queue.add({ event, value });
    }
  }
}

function stepsOf({ event, value, before = [], opener }: Task): Step[] {
  return [...before, ...(opener ? [opener] : []), bareStep({ event: event.id, value })];
}
