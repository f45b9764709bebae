import type { GuiEvent, Step } from '../model/event.ts';

/** "Document 7" teaches nothing that the first two documents did not. */
const MAX_NUMBERED_TWINS = 2;
const MAX_DEPTH = 14;

export interface Task {
  event: GuiEvent;
  value?: string;
  /** Steps to perform first. With them, even if there are none, the task starts its test. */
  before?: Step[];
  /** Opens the event's window in place of the usual way. */
  opener?: Step;
}

/** The windows, tabs and pages between the start and an event. Its own menus are too cheap to count. */
function depthOf({ reach, role }: GuiEvent): number {
  return role === 'menu-item' ? Math.max(reach.length - 2, 0) : reach.length;
}

/** Lower goes first: menus show the most for the least, and closing a window ends the work in it. */
function rankOf({ event, before, opener }: Task): number {
  const retry = (before ?? opener) ? 1.5 : 0;
  const isOuterMenu = (step: Step) => event.id.startsWith(`${step.event}/`);
  if (event.role === 'menu') return event.reach.filter((step) => !isOuterMenu(step)).length - 1 + retry;
  return depthOf(event) + retry + (event.gesture === 'close' ? 0.5 : 0);
}

/** What is left to explore, breadth first, so that a model cut short is still evenly deep. */
export class TaskQueue {
  /** A queue for each rank, of which there are few. */
  readonly #queues = new Map<number, Task[]>();
  readonly #twins = new Map<string, number>();

  get isEmpty(): boolean {
    return this.#queues.values().every((queue) => queue.length === 0);
  }

  /** Keeps a program that makes windows or tabs without end from being explored without end. */
  admits(event: GuiEvent): boolean {
    if (event.reach.length > MAX_DEPTH) return false;
    if (event.reach.length === 0) return true;
    const scope = event.id.lastIndexOf('/');
    const family = event.id.slice(0, scope).replace(/\d+/g, '') + event.id.slice(scope);
    const twins = this.#twins.get(family) ?? 0;
    this.#twins.set(family, twins + 1);
    return twins < MAX_NUMBERED_TWINS;
  }

  add(task: Task): void {
    const rank = rankOf(task);
    const queue = this.#queues.get(rank) ?? [];
    this.#queues.set(rank, queue);
    queue.push(task);
  }

  /** The tasks for one test. */
  take(most: number): Task[] {
    const taken: Task[] = [];
    for (const [, queue] of [...this.#queues].sort(([a], [b]) => a - b)) {
      for (let index = 0; index < queue.length && taken.length < most;) {
        if (taken.length > 0 && queue[index]?.before) index++;
        else taken.push(...queue.splice(index, 1));
      }
    }
    return taken;
  }
}
