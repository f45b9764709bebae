import { conventionOf, isBehindQuit } from '../model/conventions.ts';
import type { EventId, GuiEvent, Step } from '../model/event.ts';
import { bareStep } from '../model/model-builder.ts';
import type { ModelBuilder } from '../model/model-builder.ts';
import { Novelty } from '../model/novelty.ts';
import { overheadMs, totalMs, type TestResult } from '../model/test.ts';
import { valuesFor } from '../model/values.ts';
import type { Proposal, Strategy } from '../model/strategy.ts';
import { TaskQueue } from './task-queue.ts';
import type { Task } from './task-queue.ts';
import { PreconditionSearch } from './precondition-search.ts';

/** Long enough to spread a start's cost, short enough that one event seldom spoils the state for the rest. */
const TASKS_A_TEST = { least: 16, first: 48, most: 160 };
/** A test's steps take this many times as long as its start. */
const STEPS_TO_START = 5;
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
  #started: boolean;
  #running = 0;
  readonly #novelty = new Novelty();
  /** The events that had been performed when the model was last looked through. */
  #performed = new Set<EventId>();
  readonly #spent = { tests: 0, startsMs: 0, steps: 0, stepsMs: 0 };

  constructor(model: ModelBuilder, options: ExplorerOptions) {
    this.#model = model;
    this.#options = options;
    this.#preconditions = new PreconditionSearch(model, this.#queue);
    // An empty model takes a test that only looks at the program.
    this.#started = model.events.length > 0;
    this.#eventsSeen = options.onlyNew ? model.events.length : 0;
  }

  get done(): boolean {
    this.#noteNewEvents();
    return this.#started && this.#running === 0 && this.#queue.isEmpty;
  }

  get #testLength(): number {
    const { tests, startsMs, steps, stepsMs } = this.#spent;
    if (stepsMs === 0) return TASKS_A_TEST.first;
    const fitting = (STEPS_TO_START * (startsMs / tests)) / (stepsMs / steps);
    return Math.min(TASKS_A_TEST.most, Math.max(TASKS_A_TEST.least, fitting));
  }

  next(): ExploringTest | undefined {
    this.#noteNewEvents();
    const tasks = this.#queue.take(this.#testLength, (task) => this.#mayQuit(task));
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
    this.#spent.tests++;
    this.#spent.startsMs += overheadMs(result);
    this.#spent.steps += result.outcomes.length;
    this.#spent.stepsMs += totalMs(result.performed);
    const news = this.#novelty.of(result);
    const fruitful = new Set(
      result.performed
        .filter(({ inserted }, index) => !inserted && (news[index]?.hasNewCode || news[index]?.hasNewEffect))
        .map(({ planned }) => planned),
    );
    let position = -1;
    for (const [index, task] of tasks.entries()) {
      position += stepsOf(task, index).length;
      const outcome = result.outcomes[position];
      if (fruitful.has(position)) this.#queue.credit(task);
      if (outcome === 'done') this.#preconditions.succeeded(task);
      else if (outcome) this.#preconditions.failed(task, outcome);
      // The first task ended the test on its way, and would again; later ones just had no turn.
      else if (task !== tasks[0]) this.#queue.add(task);
    }
    this.#preconditions.hear(result);
    this.#tryOtherChoices(result);
    this.#tryOtherOpeners(result);
  }

  #mayQuit({ event, before = [], opener }: Task): boolean {
    const reach = [...before, ...(opener ? [opener] : event.reach)];
    return isBehindQuit({ reach }, (id) => this.#model.get(id));
  }

  #noteNewEvents(): void {
    for (const event of this.#model.events.slice(this.#eventsSeen)) {
      const way = [...event.reach.map((step) => step.event), event.id];
      if (event.performed || way.some((id) => this.#options.isExcluded(id))) continue;
      if (!this.#queue.admits(event)) continue;
      const values = event.gesture === 'select' ? valuesFor(event).slice(0, CHOICES_TRIED_AT_FIRST) : [];
      const opener = event.reach.findLast((step) => this.#model.get(step.event)?.role !== 'menu');
      const isOccasional = opener && opener.value === undefined && this.#performed.has(opener.event);
      const openedBy = opener && this.#model.get(opener.event);
      const isStock = openedBy && conventionOf(openedBy) === 'stock';
      for (const value of values.length > 0 ? values : [undefined])
        this.#queue.add({ event, value, isOccasional, isStock });
    }
    this.#performed = new Set(this.#model.events.filter(({ performed }) => performed).map(({ id }) => id));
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

/** The tasks that need a beginning of several steps come first in their test, and share it. */
function stepsOf({ event, value, before = [], opener }: Task, index: number): Step[] {
  const beginning = index === 0 || before.length === 1 ? before : [];
  return [...beginning, ...(opener ? [opener] : []), bareStep({ event: event.id, value })];
}
