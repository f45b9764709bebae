import { basename } from 'node:path';
import type { Desktop, MouseButton } from '../desktop/desktop.ts';
import type { Gesture } from '../model/event.ts';
import { contains } from '../model/geometry.ts';
import type { Point, Rect } from '../model/geometry.ts';
import type { PerformedStep } from '../model/test.ts';
import type { RawInput } from './raw-input.ts';
import type { TestRun } from './test-run.ts';
import type { LiveEvent, View } from './view.ts';

const DRAG_DISTANCE = 6;
const TYPING = new Set<Gesture>(['type', 'choose-file']);

interface Moment {
  view: View;
  time: number;
}

function percentIn({ x, y, width, height }: Rect, point: Point): string {
  const percent = (offset: number, size: number) =>
    Math.min(Math.max(Math.round((100 * offset) / size), 0), 100);
  return [percent(point.x - x, width), percent(point.y - y, height)].join();
}

/** The events of the innermost widget under a point, looking first in what floats above the windows. */
function eventsAt(view: View, point: Point): LiveEvent[] {
  const top = view.screen.windows.findLast(({ bounds }) => contains(bounds, point));
  const hit = [...view.events.values()].filter(
    ({ widget }) => widget?.bounds && contains(widget.bounds, point),
  );
  const innermost =
    hit.findLast(({ menus, popup }) => menus.length > 0 || popup) ??
    hit.findLast(({ window }) => window === top);
  return hit.filter(({ widget }) => widget === innermost?.widget);
}

/** Passes the tester's input on to the program, and works out which steps it amounts to. */
export class Recorder {
  readonly #run: TestRun;
  readonly #desktop: Desktop;
  readonly #onStep: (step: PerformedStep) => void;
  #press: (Moment & { point: Point }) | undefined;
  #typing: (Moment & { event: LiveEvent; text: string }) | undefined;

  constructor(run: TestRun, desktop: Desktop, onStep: (step: PerformedStep) => void) {
    this.#run = run;
    this.#desktop = desktop;
    this.#onStep = onStep;
  }

  get #now(): Moment {
    return { view: this.#run.observer.view, time: performance.now() };
  }

  async pass(input: RawInput): Promise<void> {
    if (this.#run.over) return;
    if (input.kind === 'scroll') this.#desktop.scroll(input.notches);
    else if (input.kind === 'text') await this.#type(input.text);
    else if (input.kind === 'key') await this.#key(input.stroke);
    else {
      this.#desktop.move(input);
      if (input.kind === 'down') await this.#down(input, input.button);
      if (input.kind === 'up') await this.#up(input, input.button);
    }
  }

  /** Text becomes one step when the tester turns to something else. */
  async endTyping(): Promise<void> {
    const typing = this.#typing;
    this.#typing = undefined;
    if (!typing) return;
    const { event, text } = typing;
    const held =
      event.widget?.role === 'text-area' ? undefined : this.#now.view.events.get(event.id)?.widget?.value;
    const value = held === undefined || event.widget?.role === 'canvas' ? text : held;
    const isFile = event.gesture === 'choose-file';
    this.#run.observer.noteSupplied({ kind: isFile ? 'file' : 'text', value });
    await this.#emit(event, typing, isFile ? basename(value) : value);
  }

  async #look(): Promise<void> {
    await this.#run.untilOver(() => this.#run.observer.look());
  }

  async #emit(event: LiveEvent | undefined, before: Moment, value?: string): Promise<void> {
    if (!event) return;
    const step = await this.#run.record(event, before, { value, inserted: false });
    this.#onStep({ ...step, reaching: event.widget?.role === 'menu' });
  }

  async #type(text: string): Promise<void> {
    const before = this.#now;
    const event = before.view.events
      .values()
      .find(({ widget, gesture }) => widget?.focused && TYPING.has(gesture));
    if (event) this.#typing ??= { ...before, event, text: '' };
    if (this.#typing) this.#typing.text += text;
    const known = this.#run.observer.findings.length;
    await this.#desktop.type(text, { inCodeUnits: this.#run.observer.target.typesInCodeUnits });
    await this.#look();
    if (this.#run.over || this.#run.observer.findings.length > known) await this.endTyping();
  }

  async #key(stroke: string): Promise<void> {
    const corrects = stroke === 'backspace' && this.#typing !== undefined && this.#typing.text !== '';
    // Choosing a file ends with Enter by itself.
    const chooses = stroke === 'enter' && this.#typing?.event.gesture === 'choose-file';
    if (corrects && this.#typing) this.#typing.text = this.#typing.text.replace(/.$/su, '');
    else await this.endTyping();
    const before = this.#now;
    this.#desktop.key(stroke);
    await this.#look();
    if (corrects || chooses || before.view.open.length > 0) return;
    const keys = [...before.view.events.values()].filter(
      ({ gesture, window }) => gesture === 'key' && window.active,
    );
    const bound = keys.find(({ binding, widget }) => binding?.stroke === stroke && (widget?.focused ?? true));
    await this.#emit(bound ?? keys.find(({ unlisted }) => unlisted), before, bound ? undefined : stroke);
  }

  async #down(point: Point, button: MouseButton): Promise<void> {
    // Hovering may have opened a submenu since the last look.
    await this.#look();
    await this.endTyping();
    this.#press = { ...this.#now, point };
    this.#desktop.press(button);
  }

  async #up(point: Point, button: MouseButton): Promise<void> {
    this.#desktop.release(button);
    await this.#look();
    const press = this.#press;
    this.#press = undefined;
    if (!press) return;
    const dropDown = press.view.open.find(({ role }) => role === 'combo-box');
    const events = dropDown
      ? [...press.view.events.values()].filter(({ widget }) => widget === dropDown)
      : eventsAt(press.view, press.point);
    const offered = (gesture: Gesture) => events.find((event) => event.gesture === gesture);
    const widget = events[0]?.widget;
    if (!widget?.bounds) return this.#emit(this.#closedSince(press.view), press);
    if (button === 'right') return this.#emit(offered('context-menu'), press);

    const after = this.#now.view.events.get(events[0]?.id ?? '')?.widget;
    if (offered('select'))
      return after?.checked ? undefined : this.#emit(offered('select'), press, after?.value);
    if (offered('slide')) {
      const change = Number(after?.value) - Number(widget.value);
      return change ? this.#emit(offered('slide'), press, change > 0 ? 'up' : 'down') : undefined;
    }
    const [from, to] = [percentIn(widget.bounds, press.point), percentIn(widget.bounds, point)];
    const dragged = Math.hypot(point.x - press.point.x, point.y - press.point.y) > DRAG_DISTANCE;
    if (dragged && offered('drag')) return this.#emit(offered('drag'), press, `${from} ${to}`);
    const hasPlaces = widget.role === 'canvas' || widget.role === 'text-area';
    return this.#emit(offered('click') ?? this.#closedSince(press.view), press, hasPlaces ? from : undefined);
  }

  #closedSince(before: View): LiveEvent | undefined {
    return before.events
      .values()
      .find(({ id, gesture }) => gesture === 'close' && !this.#now.view.events.has(id));
  }
}
