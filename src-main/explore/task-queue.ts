import { conventionOf, isInGreeting } from '../model/conventions.ts';
import { RESTART, type GuiEvent, type Step } from '../model/event.ts';

/** "Document 7" teaches nothing that the first two documents did not. */
const MAX_NUMBERED_TWINS = 2;
const MAX_DEPTH = 14;
/** So many tasks of one group share the cost of opening its window, and are a sample of the rest. */
const TASKS_A_TURN = 8;
/** A group starts as if this many of its tasks had shown something new. */
const BENEFIT_OF_DOUBT = 4;

/** What a kind of task is worth, against 1 for an ordinary one. */
const WORTHS = {
  /** A menu with no known items shows the most for the least. */
  'empty menu': 8,
  /** The buttons of a window that greets the user. They come first, so the program is seen with its usual settings. */
  'way in': 8,
  /** Most of a program sleeps until a file is open. */
  'opens file': 8,
  ordinary: 1,
  /** It could not be operated when it was last seen or tried. */
  doubtful: 0.5,
  /** Its opener does not always show it. */
  occasional: 0.2,
  /** A setting in a window that greets the user. It needs a test of its own, since it may change all that follows. */
  'first setting': 0.1,
  /** The executor will mostly have operated it by then, on the way to something else, or it is the toolkit's own. */
  incidental: 0.05,
  /** It costs as much as a new test. */
  restart: 0.05,
  /** It can only end a test. */
  quit: 0,
};

export interface Task {
  event: GuiEvent;
  value?: string;
  /** Steps to perform first. One step may come anywhere in a test. Any other number must come at its start. */
  before?: Step[];
  /** Opens the event's window in place of the usual way. */
  opener?: Step;
  isOccasional?: boolean;
  /** It is in something that the toolkit opens by itself. */
  isStock?: boolean;
}

/** Tasks of one kind in one menu, page or window. What some of them show tells what the others will. */
interface Group {
  kind: keyof typeof WORTHS;
  startsTest: boolean;
  tasks: Task[];
  taken: number;
  fruitful: number;
}

function kindOf({ event, before, opener, isOccasional, isStock }: Task): Group['kind'] {
  const convention = conventionOf(event);
  if (convention === 'quit') return 'quit';
  if (isInGreeting(event) && event.role !== 'menu' && convention !== 'decline') {
    return event.role === 'button' ? 'way in' : 'first setting';
  }
  if (event.id === RESTART) return 'restart';
  if (isStock) return 'incidental';
  if (isOccasional) return 'occasional';
  if ((convention === 'open' || event.role === 'file-name') && event.startsEnabled && !(before ?? opener))
    return 'opens file';
  if (event.role === 'menu') return event.reveals.length > 0 ? 'incidental' : 'empty menu';
  if (convention === 'decline' || convention === 'stock') return 'incidental';
  const isIdle = !event.startsEnabled || event.choices?.length === 0;
  return (before ?? opener) || isIdle ? 'doubtful' : 'ordinary';
}

function priorityOf({ kind, tasks: [next], taken, fruitful }: Group): number {
  const cost = 2 + (next?.event.reach.length ?? 0);
  return (WORTHS[kind] * (fruitful + BENEFIT_OF_DOUBT)) / (taken + BENEFIT_OF_DOUBT) / cost;
}

function isDue({ event, value, opener }: Task): boolean {
  return !event.performed || value !== undefined || opener !== undefined;
}

/**
 * What is left to explore. Groups take turns, the near and the fruitful first, so that a model cut short
 * has a part of everything, and a list of 200 encodings waits until the rest is done.
 */
export class TaskQueue {
  readonly #groups = new Map<string, Group>();
  readonly #groupOf = new WeakMap<Task, Group>();
  readonly #twins = new Map<string, number>();

  get isEmpty(): boolean {
    return !this.#groups.values().some(({ tasks }) => tasks.some(isDue));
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

  add(task: Task, kind = kindOf(task)): void {
    const { event, before } = task;
    const start = before?.length === 1 ? undefined : before;
    const key = JSON.stringify([kind, start ?? [event.window, event.reach.at(-1)], start === undefined]);
    const startsTest = start !== undefined || kind === 'way in' || kind === 'first setting';
    const group = this.#groups.get(key) ?? { kind, startsTest, tasks: [], taken: 0, fruitful: 0 };
    this.#groups.set(key, group);
    this.#groupOf.set(task, group);
    group.tasks.push(task);
  }

  /** The task showed something new. */
  credit(task: Task): void {
    const group = this.#groupOf.get(task);
    if (group) group.fruitful++;
  }

  /** The tasks for one test. Those that `mayQuit` on their way are kept for the end of one. */
  take(most: number, mayQuit: (task: Task) => boolean): Task[] {
    for (const group of this.#groups.values()) {
      const quitting = group.kind === 'quit' ? [] : group.tasks.filter(mayQuit);
      group.tasks = group.tasks.filter((task) => isDue(task) && !quitting.includes(task));
      for (const task of quitting) this.add(task, 'quit');
    }
    const taken = new Map<Group, Task[]>();
    for (let left = most; left > 0;) {
      const [first] = taken.keys();
      const mayFollow = (group: Group) =>
        first?.kind === 'first setting' ? group === first : !first || !group.startsTest;
      const [group] = [...this.#groups.values()]
        .filter((each) => each.tasks.length > 0 && mayFollow(each))
        .sort((a, b) => priorityOf(b) - priorityOf(a));
      if (!group) break;
      const tasks = group.tasks.splice(0, group.kind === 'quit' ? 1 : TASKS_A_TURN);
      group.taken += tasks.length;
      taken.set(group, [...(taken.get(group) ?? []), ...tasks]);
      left -= group.kind === 'quit' ? left : tasks.length;
    }
    // A window's OK comes after the fields that it reads.
    const submits = ({ event }: Task) => Number(conventionOf(event) === 'submit');
    return [...taken.values()].flatMap((tasks) => tasks.sort((a, b) => submits(a) - submits(b)));
  }
}
