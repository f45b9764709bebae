import { MAIN_WINDOW } from '../model/event.ts';
import { parseDrop } from '../model/choice.ts';
import type { EventId, Step } from '../model/event.ts';
import type { Infeasible, PlannedStep, TestOptions } from '../model/test.ts';
import type { Window } from '../model/widget.ts';
import type { ExclusionGuard } from './exclusion-guard.ts';
import type { InputPerformer } from './input-performer.ts';
import { Obstruction, OutOfView } from './obstruction.ts';
import { isDocument } from './operations.ts';
import { floats, isEnabled, labelOf } from './view.ts';
import type { LiveEvent, View } from './view.ts';
import type { Observer } from './observer.ts';

const MOST_DETOURS = 14;
const MOST_VAIN_TRIES = 2;
const STRICT_WAIT_MS = 1500;
const DECLINES = /^(cancel|close|no|dismiss)$/i;
const ACCEPTS = /^(ok|yes|accept|i agree|agree|continue|next|finish|start|done)\b/i;

/** Operates an event that is within reach, and puts it on record. */
export type Operate = (event: LiveEvent, value: string | undefined, inserted: boolean) => Promise<void>;

export interface NavigatorOptions extends Pick<TestOptions, 'strict'> {
  guard: ExclusionGuard;
}

/** Gets to a step's widget from wherever the program is: closes what is in the way, opens what hides it. */
export class Navigator {
  readonly #observer: Observer;
  readonly #performer: InputPerformer;
  readonly #operateUnguarded: Operate;
  readonly #options: NavigatorOptions;
  /** The way that the last step followed in vain. The steps after it often need the same. */
  #deadEnd: string | undefined;
  /** How often each way has been followed in vain since it last led to a widget. */
  readonly #vainTries = new Map<string, number>();

  constructor(observer: Observer, performer: InputPerformer, operate: Operate, options: NavigatorOptions) {
    this.#observer = observer;
    this.#performer = performer;
    this.#operateUnguarded = operate;
    this.#options = options;
  }

  get #view(): View {
    return this.#observer.view;
  }

  /** An `inserted` step is one that the test did not plan. */
  async perform(step: PlannedStep, inserted = false): Promise<'done' | Infeasible> {
    try {
      this.#refuseIfExcluded(step.event, inserted);
      await this.#attempt({ ...step, event: await this.#bringUp(step) }, inserted);
      return 'done';
    } catch (error) {
      if (error instanceof Obstruction) return { reason: error.reason, detail: error.message };
      throw error;
    }
  }

  /** Every event that a worker operates passes through here. */
  async #operate(event: LiveEvent, value: string | undefined, inserted: boolean): Promise<void> {
    this.#refuseIfExcluded(event.id, inserted);
    if (mayPressDefaultButton(event, value)) {
      for (const { id, widget, window } of this.#view.events.values())
        if (window.handle === event.window.handle && widget?.role === 'button')
          this.#refuseIfExcluded(id, true);
    }
    if (event.gesture === 'drag-item') this.#refuseDropOnExcluded(parseDrop(value ?? '').target);
    await this.#operateUnguarded(event, value, inserted);
  }

  #refuseDropOnExcluded(target: string): void {
    const onto = this.#view.widgets.find(({ path }) => path === target)?.widget;
    for (const { id, widget } of this.#view.events.values())
      if (onto && widget?.handle === onto.handle) this.#refuseIfExcluded(id, true);
  }

  #refuseIfExcluded(id: EventId, isWay: boolean): void {
    const refusal = isWay ? this.#againstWay(id) : this.#options.guard.againstStep(id);
    if (refusal) throw refusal;
  }

  #againstWay(id: EventId): Obstruction | undefined {
    return this.#options.guard.againstWay(id, this.#view);
  }

  /** Makes the step's widget exist, and gives the id that it has now. */
  async #bringUp({ event: id, reach = [] }: PlannedStep): Promise<EventId> {
    const exists = () => this.#view.events.has(id);
    const deadEnd = this.#deadEnd;
    this.#deadEnd = undefined;
    if (exists() || ((await this.#performer.restoreWindow()) && exists())) return id;
    const way = JSON.stringify(reach);
    const [tries, before] = [this.#vainTries.get(way) ?? 0, this.#view];
    const isHopeless = way === deadEnd || tries >= MOST_VAIN_TRIES;
    const hindrance = isHopeless ? '' : await this.#goBy(reach, exists);
    // A way that could not even be begun has cost nothing.
    if (this.#view !== before) this.#vainTries.set(way, exists() ? 0 : tries + 1);
    if (exists() || (this.#options.strict && (await this.#observer.waitFor(exists, STRICT_WAIT_MS))))
      return id;
    const moved = this.#options.strict ? findMoved(id, this.#view) : undefined;
    if (moved) return moved.id;
    this.#deadEnd = way;
    for (const { event } of reach) this.#refuseIfExcluded(event, true);
    const windows = [...this.#view.windowIds.keys()].map(({ title }) => JSON.stringify(title)).join(', ');
    const detail = `Waited for ${id}, but it is in none of the open windows (${windows}). ${hindrance}`;
    throw new Obstruction('missing', detail.trim());
  }

  /** Joins a way as late as it can. Gives what hindered it, if anything did. */
  async #goBy(way: Step[], hasArrived: () => boolean): Promise<string> {
    const nearest = Math.max(
      0,
      way.findLastIndex((step) => this.#view.events.has(step.event)),
    );
    const hindrance = await this.#follow(way.slice(nearest), hasArrived);
    // The last opener may need what comes before it, as "Save changes?" needs a change.
    const isMenu = (step: Step) => this.#view.events.get(step.event)?.widget?.role === 'menu';
    return hasArrived() || way.slice(0, nearest).every(isMenu) ? hindrance : this.#follow(way, hasArrived);
  }

  async #follow(way: Step[], hasArrived: () => boolean): Promise<string> {
    let hindrance = '';
    for (const step of way) {
      if (hasArrived()) break;
      const event =
        this.#view.events.get(step.event) ??
        (this.#options.strict ? findMoved(step.event, this.#view) : undefined);
      if (!event || this.#againstWay(event.id)) continue;
      if (isOpener(event) && event.widget?.checked) continue;
      try {
        await this.#attempt({ ...step, event: event.id }, true);
      } catch (error) {
        if (!(error instanceof Obstruction)) throw error;
        hindrance = `On the way: ${error.message}`;
      }
    }
    return hindrance;
  }

  async #attempt({ event: id, value }: Step, inserted: boolean): Promise<void> {
    const tried = new Set<string>();
    let obstruction = new Obstruction(
      'covered',
      `Waited to reach ${id}, but a menu or window kept it hidden.`,
    );
    for (let detours = 0; detours < MOST_DETOURS; detours++) {
      const event = this.#view.events.get(id);
      if (!event) throw new Obstruction('missing', `Waited to reach ${id}, but it went away.`);
      try {
        if (await this.#clearTheWay(event, tried)) continue;
        await this.#operate(event, value, inserted);
        return;
      } catch (error) {
        if (error instanceof OutOfView && (await this.#bringIntoView(event, tried))) continue;
        if (!(error instanceof Obstruction) || !error.window) throw error;
        obstruction = error;
        if (!(await this.#uncover(event, error.window, tried))) break;
      }
    }
    throw obstruction;
  }

  /** Takes one step towards the event. False if none is needed. */
  async #clearTheWay(event: LiveEvent, tried: Set<string>): Promise<boolean> {
    const closedMenu = event.menus.find((menu) => !menu.widget?.checked);
    const worthOpening = closedMenu !== undefined && isEnabled(closedMenu) && mayChangeOnOpening(event);
    const disabled = !isEnabled(event) && !event.window.blocked && !worthOpening;
    if (disabled) return this.#awaitEnabled(event.id);
    const around = [event.popup, ...event.menus.map(({ widget }) => widget)];
    if (this.#view.open.some((widget) => !around.includes(widget))) {
      await this.#performer.key('escape');
    } else if (event.window.blocked) {
      const modal = this.#view.screen.windows.findLast((window) => window.modal && !window.blocked);
      if (!modal || !(await this.#dismiss(modal, tried))) {
        const title = JSON.stringify(modal?.title ?? '');
        throw new Obstruction(
          'covered',
          `Waited to reach ${event.id}, but the window ${title} would not close.`,
        );
      }
    } else if (closedMenu) {
      if (!['once', 'twice'].some((time) => firstTime(tried, `${closedMenu.id} ${time}`))) {
        throw new Obstruction('covered', `Waited to reach ${event.id}, but ${closedMenu.id} would not open.`);
      }
      await this.#operate(closedMenu, undefined, true);
    } else return false;
    return true;
  }

  async #awaitEnabled(id: EventId): Promise<true> {
    const isReady = () => {
      const event = this.#view.events.get(id);
      return !event || isEnabled(event);
    };
    if (this.#options.strict && (await this.#observer.waitFor(isReady, STRICT_WAIT_MS))) return true;
    throw new Obstruction('disabled', `Waited for ${id} to be enabled, but it stayed disabled.`);
  }

  async #bringIntoView(event: LiveEvent, tried: Set<string>): Promise<boolean> {
    return !floats(event) && firstTime(tried, 'enlarge') && this.#performer.bringIntoView(event);
  }

  async #uncover({ window }: LiveEvent, cover: Window, tried: Set<string>): Promise<boolean> {
    if (cover.kind === 'bare' && firstTime(tried, 'withdraw')) await this.#performer.withdraw();
    else if (!window.active && firstTime(tried, 'raise')) await this.#performer.activate(window);
    else return this.#view.windowIds.get(cover) !== MAIN_WINDOW && this.#dismiss(cover, tried);
    return true;
  }

  /** Tries the next way out of a window. False if there is none left. */
  async #dismiss(window: Window, tried: Set<string>): Promise<boolean> {
    const own = [...this.#view.events.values()].filter(
      (event) => event.window.handle === window.handle && isEnabled(event),
    );
    const buttons = own.filter(({ widget }) => widget?.role === 'button');
    const [declines, accepts] = [DECLINES, ACCEPTS].map((words) =>
      buttons.filter((each) => words.test(labelOf(each))),
    );
    const closes = own.filter(({ gesture, widget }) => gesture === 'close' && !widget);
    const exits = [declines, closes, accepts, buttons.slice(-1)].flatMap((events) => events ?? []);
    const untried = exits.filter(({ id }) => !tried.has(id));
    // If only excluded ways are left, operating the first refuses the step for that reason.
    const exit = untried.find(({ id }) => !this.#againstWay(id)) ?? untried[0];
    if (exit) tried.add(exit.id);
    if (exit) await this.#operate(exit, undefined, true);
    return exit !== undefined;
  }
}

function isOpener({ widget }: LiveEvent): boolean {
  return widget?.role === 'menu' || widget?.role === 'tab';
}

/** Enter in a field may press any button of its window, and no toolkit says which. */
function mayPressDefaultButton({ gesture, widget }: LiveEvent, value = ''): boolean {
  return gesture === 'edit' || (gesture === 'type' && !isDocument(widget) && value.includes('\n'));
}

function firstTime(tried: Set<string>, way: string): boolean {
  return !tried.has(way) && Boolean(tried.add(way));
}

/** A menu with no listener of the program's shows its items as they are while it is closed. */
function mayChangeOnOpening({ menus }: LiveEvent): boolean {
  return menus.some(({ widget }) => widget?.wiring?.listeners.some(({ own }) => own) ?? true);
}

/** The one event of the same name, in the main window or in the window that the id names. */
function findMoved(id: EventId, { events }: View): LiveEvent | undefined {
  const namesakes = [...events.values()].filter(
    ({ tail, windowId, widget }) =>
      widget !== undefined &&
      `/${id}`.endsWith(`/${tail}`) &&
      (windowId === MAIN_WINDOW || id.startsWith(`${windowId}/`)),
  );
  return namesakes.length === 1 ? namesakes[0] : undefined;
}
