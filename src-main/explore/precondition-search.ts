import type { EventId, GuiEvent, Step } from '../model/event.ts';
import { bareStep } from '../model/model-builder.ts';
import type { ModelBuilder } from '../model/model-builder.ts';
import type { Infeasible, TestResult } from '../model/test.ts';
import type { TaskQueue, Task } from './task-queue.ts';

/** Gestures that put something into a document, which is what most "Save changes?" windows wait for. */
const EDITS = new Set(['type', 'drag']);

/** Finds what must come first for events that were missing or disabled when their turn came. */
export class PreconditionSearch {
  readonly #model: ModelBuilder;
  readonly #queue: TaskQueue;
  /** The beginnings already tried for each event that has not yet been operated. */
  readonly #stuck = new Map<EventId, { task: Task; tried: Set<string> }>();
  /** The shortest run of steps seen to leave an event enabled. */
  readonly #enablers = new Map<EventId, Step[]>();
  /** Beginnings that worked for one event of a window, and so are the best guess for its others. */
  readonly #byWindow = new Map<string, Step[]>();
  readonly #waiting = new Set<EventId>();

  constructor(model: ModelBuilder, queue: TaskQueue) {
    this.#model = model;
    this.#queue = queue;
  }

  succeeded({ event, before = [] }: Task): void {
    this.#stuck.delete(event.id);
    if (before.length === 0) return;
    const opened = event.reveals.flatMap((id) => this.#model.get(id) ?? []);
    const wasHidden = event.startsEnabled && this.#model.trailTo(event.id) !== undefined;
    if (wasHidden) this.#byWindow.set(event.window, before);
    // Being disabled is for rules to express. Only a widget that cannot be seen needs a longer way.
    for (const hidden of wasHidden ? [event, ...opened] : opened) {
      if (hidden === event || hidden.reach.some((step) => step.event === event.id)) {
        hidden.reach = [...before, ...hidden.reach];
      }
    }
  }

  failed(task: Task, { reason }: Infeasible): void {
    const { event } = task;
    if (event.performed) return;
    const stuck = this.#stuck.get(event.id) ?? { task, tried: new Set<string>() };
    this.#stuck.set(event.id, stuck);
    const before = this.#beginnings(event, reason).find((steps) => !stuck.tried.has(JSON.stringify(steps)));
    if (!before) {
      this.#waiting.add(event.id);
      return;
    }
    stuck.tried.add(JSON.stringify(before));
    this.#queue.add({ ...task, before });
  }

  hear({ performed }: TestResult): void {
    performed.forEach((step, index) => {
      for (const id of step.effects.enabled) {
        const trail = performed.slice(0, index + 1).filter(({ reaching }) => !reaching);
        if (trail.length < (this.#enablers.get(id)?.length ?? Infinity)) {
          this.#enablers.set(id, trail.map(bareStep));
        }
        const stuck = this.#stuck.get(id);
        if (stuck && this.#waiting.delete(id)) this.failed(stuck.task, { reason: 'disabled', detail: '' });
      }
    });
  }

  /** What to try before the event, cheapest first. */
  #beginnings(event: GuiEvent, reason: Infeasible['reason']): Step[][] {
    const enabler = this.#enablers.get(event.id);
    const afresh = event.startsEnabled ? [[]] : [];
    if (reason === 'disabled') return enabler ? [...afresh, enabler.slice(-1), enabler] : afresh;
    const trail = this.#model
      .trailTo(event.id)
      ?.filter((step) => this.#model.get(step.event)?.kind !== 'menu');
    if (reason !== 'missing' || !trail) return [[]];
    const earlier = trail.filter((step) => !event.reach.some((onWay) => onWay.event === step.event));
    const edits = earlier.filter((step) => EDITS.has(this.#model.get(step.event)?.gesture ?? ''));
    return [this.#byWindow.get(event.window) ?? [], edits.slice(-1), earlier.slice(-1), earlier];
  }
}
