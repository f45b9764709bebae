import { conventionOf, isBehindQuit } from './conventions.ts';
import { disproved } from './disproved.ts';
import { isInteraction } from './event.ts';
import type { EventId, EventKind, GuiEvent, Model, Step, WindowDescription } from './event.ts';
import type { PerformedStep, PlannedStep, Sighting, TestResult } from './test.ts';

/** Bounds what is kept of one event's effects, so that the model grows no faster than its events. */
const MAX_RELATED = 200;
const MAX_OPENINGS = 6;

export function bareStep({ event, value }: Step): Step {
  return value === undefined ? { event } : { event, value };
}

function addAll(known: EventId[], seen: EventId[]): void {
  for (const id of seen) {
    if (known.length >= MAX_RELATED) return;
    if (!known.includes(id)) known.push(id);
  }
}

function kindOnSight({ role, gesture }: Sighting): EventKind {
  if (role === 'menu' || gesture === 'context-menu') return 'menu';
  return gesture === 'close' ? 'terminal' : 'system';
}

/** A program that was ended for an ignored hang or crash, or at a limit, did not end by its own choice. */
function hasQuit({ ended, suppressed }: TestResult): boolean {
  return ended === 'quit' && !suppressed.some(({ kind }) => kind === 'hang' || kind === 'exit');
}

/** Grows a model from test results, whichever strategy they came from. */
export class ModelBuilder {
  readonly #events = new Map<EventId, GuiEvent>();
  readonly #windows = new Map<string, WindowDescription>();
  readonly #trails = new Map<EventId, Step[]>();
  /** For events that are there at the start: a step that brings them back once another panel has taken their place. */
  readonly #waysBack = new Map<EventId, Step>();
  /** In the order in which they were found. */
  readonly events: GuiEvent[] = [];
  /** Whether exploring has run to its end. */
  complete: boolean;

  constructor(model?: Model) {
    for (const event of structuredClone(model?.events ?? [])) this.#add(event);
    for (const window of model?.windows ?? []) this.#windows.set(window.id, window);
    this.complete = model?.complete ?? false;
  }

  /** Rises when events are added. */
  get version(): number {
    return this.events.length;
  }

  get(id: EventId): GuiEvent | undefined {
    return this.#events.get(id);
  }

  /** All that the test did before the event first appeared, for when its last step is not enough. */
  trailTo(id: EventId): Step[] | undefined {
    return this.#trails.get(id);
  }

  plan(steps: Step[]): PlannedStep[] {
    return steps.map((step) => {
      const back = this.#waysBack.get(step.event);
      const wayBack = back ? [...(this.get(back.event)?.reach ?? []), back] : [];
      return { reach: [...wayBack, ...(this.get(step.event)?.reach ?? [])], ...step };
    });
  }

  /** Leaves out the inherited events that tests have disproved since. */
  snapshot(): Model {
    const gone = disproved(
      this.events.filter(({ inherited }) => inherited),
      this,
    );
    return {
      windows: [...this.#windows.values()],
      events: structuredClone(this.events.filter(({ id }) => !gone.has(id))),
      complete: this.complete,
    };
  }

  /** Adds the events of an earlier build that this one has not shown, with their windows. */
  inherit({ events, windows }: Model): void {
    const unseen = structuredClone(events.filter(({ id }) => !this.#events.has(id)));
    for (const event of unseen) this.#add({ ...event, performed: false, inherited: true });
    const needed = new Set(unseen.map(({ window }) => window));
    for (const window of windows) {
      if (needed.has(window.id) && !this.#windows.has(window.id)) this.#windows.set(window.id, window);
    }
  }

  absorb(result: TestResult): void {
    for (const { id, title, modal, stock, width, height } of result.windows) {
      if (!this.#windows.has(id)) this.#windows.set(id, { id, title, modal, stock, width, height });
    }
    for (const sighting of result.sightings) this.#sight(sighting, result.performed);
    for (const step of result.performed) this.#learn(step);
    this.#learnOpenings(result.performed);
    const last = result.performed.at(-1);
    // A program that fails to start again has not quit by choice.
    const hasFailedRestart = last?.gesture === 'restart' && result.findings.length > 0;
    const quitter = hasQuit(result) && last && !hasFailedRestart ? this.get(last.event) : undefined;
    if (quitter) Object.assign(quitter, { quits: true, kind: 'terminal' });
  }

  #add(event: GuiEvent): void {
    this.#events.set(event.id, event);
    this.events.push(event);
  }

  #sight(sighting: Sighting, performed: PerformedStep[]): void {
    const { enabled, menus, tabs = [], after, ...description } = sighting;
    const reach = this.#reachAfter(performed[after], tabs, menus);
    const known = this.get(sighting.id);
    if (known && !known.inherited) {
      // What a stored model says of the widget may be from an older build.
      Object.assign(known, description, after < 0 || !known.performed ? { reach } : {});
      return;
    }
    const event: GuiEvent = {
      ...description,
      kind: kindOnSight(sighting),
      reach,
      performed: false,
      startsEnabled: enabled,
      quits: false,
      reveals: [],
      enables: [],
      changes: [],
    };
    if (known) delete Object.assign(known, event).inherited;
    else this.#add(event);
    const menu = this.get(menus.at(-1) ?? '');
    if (menu) addAll(menu.reveals, [sighting.id]);
    if (after > 0) this.#trails.set(sighting.id, performed.slice(0, after + 1).map(bareStep));
  }

  #reachAfter(trigger: PerformedStep | undefined, tabs: EventId[], menus: EventId[]): Step[] {
    const way = trigger ? [...(this.get(trigger.event)?.reach ?? []), bareStep(trigger)] : [];
    // A page may show without its tab being clicked, but a later test can find another page on top.
    const containers = [...tabs, ...menus].filter((id) => !way.some(({ event }) => event === id));
    return [...way, ...containers.map((event) => ({ event }))];
  }

  #learn(step: PerformedStep): void {
    const { effects } = step;
    const event = this.get(step.event);
    if (!event) return;
    if (!event.performed) event.kind = this.#classify(event, effects);
    event.performed = true;
    addAll(event.reveals, effects.appeared);
    if (event.kind === 'system' && event.role !== 'tab') {
      for (const id of effects.appeared) {
        if (!this.#waysBack.has(id) && this.#isThereAtStart(id)) this.#waysBack.set(id, bareStep(step));
      }
    }
    this.#avoidQuit(event, step);
    addAll(event.enables, effects.enabled);
    if (isInteraction(event)) addAll(event.changes, effects.changed);
  }

  /** A window that was first met on quitting is better reached in another way. */
  #avoidQuit(trigger: GuiEvent, step: PerformedStep): void {
    const eventOf = (id: EventId) => this.get(id);
    const reach = [...trigger.reach, bareStep(step)];
    if (conventionOf(trigger) === 'quit' || isBehindQuit(trigger, eventOf)) return;
    for (const event of step.effects.appeared.flatMap((id) => this.get(id) ?? [])) {
      if (event !== trigger && isBehindQuit(event, eventOf)) event.reach = [...reach];
    }
  }

  #learnOpenings(performed: PerformedStep[]): void {
    for (const [index, step] of performed.entries()) {
      const event = step.openedDocument ? this.get(step.event) : undefined;
      const opener =
        event && performed.slice(0, index).findLast(({ effects }) => effects.opened.includes(event.window));
      if (!event || !opener) continue;
      const others = event.openings?.filter(([, { value }]) => value !== step.value) ?? [];
      event.openings = [...others.slice(1 - MAX_OPENINGS), [bareStep(opener), bareStep(step)]];
    }
  }

  #isThereAtStart(id: EventId): boolean {
    const event = this.get(id);
    return (
      event?.role !== 'menu-item' &&
      event?.reach.every((step) => this.get(step.event)?.role === 'tab') === true
    );
  }

  #classify(event: GuiEvent, { opened, closed, appeared }: PerformedStep['effects']): EventKind {
    if (closed.includes(event.window)) return 'terminal';
    if (event.gesture === 'context-menu' && appeared.length === 0) return 'system';
    if (opened.length === 0) return event.kind;
    return opened.some((id) => this.#windows.get(id)?.modal) ? 'opens-modal' : 'opens-modeless';
  }
}
