import { isDeepStrictEqual } from 'node:util';
import type { Desktop, Modifier } from '../desktop/desktop.ts';
import { findChoice } from '../model/choice.ts';
import { pointIn } from '../model/geometry.ts';
import type { Point, Rect } from '../model/geometry.ts';
import type { Part, Role, Widget, Window } from '../model/widget.ts';
import { ChoicePerformer } from './choice-performer.ts';
import { InputSender } from './input-sender.ts';
import { Obstruction } from './obstruction.ts';
import { isDocument } from './operations.ts';
import { ANYWHERE, parseSpots, HitTest, ROW, windowOver } from './hit-test.ts';
import type { Spot } from './hit-test.ts';
import type { LiveEvent } from './view.ts';
import type { Observer } from './observer.ts';
import { frameShowing, resizedFrame } from './window-frames.ts';
import type { WorkFolder } from './work-folder.ts';

/** Clear of the arrow buttons at the right, and in the first part of a date or a time. */
const FOCUSING: Partial<Record<Role, Spot[]>> = { 'combo-box': [[0.3, 0.5]], spinner: [[0.1, 0.5]] };
const SLIDE_KEYS: Record<string, string> = { minimum: 'home', maximum: 'end', up: 'up', down: 'down' };
const TITLE_BAR_DEPTH = 8;
const NOTCHES = 3;
const DIVIDER_STEP_PIXELS = 60;

/** Turns a gesture into mouse and keyboard input, and waits for the program after each part of it. */
export class InputPerformer {
  readonly #desktop: Desktop;
  readonly #input: InputSender;
  readonly #observer: Observer;
  readonly #workFolder: WorkFolder;
  /** A window that a step has made small, as it was before. */
  #shrunk: Window | undefined;

  constructor(desktop: Desktop, observer: Observer, workFolder: WorkFolder) {
    this.#desktop = desktop;
    this.#input = new InputSender(desktop, observer);
    this.#observer = observer;
    this.#workFolder = workFolder;
  }

  get inputs(): number {
    return this.#input.sent;
  }

  async perform(event: LiveEvent, value: string | undefined, hitTest: HitTest): Promise<void> {
    const spots = () => (value === undefined ? ANYWHERE : parseSpots(value));
    const choices = new ChoicePerformer(this.#input, this.#observer, event, hitTest);
    switch (event.gesture) {
      case 'click':
        await this.#input.click(await hitTest.anyOf(event.widget?.role === 'check-box' ? ROW : spots()));
        // A submenu opens by itself only after a delay.
        if (event.widget?.role === 'menu' && event.menus.length > 0 && this.#now(event)?.checked === false) {
          await this.key('right');
        }
        return;
      case 'double-click':
        return this.#input.click(await hitTest.anyOf(spots()), { times: 2 });
      case 'context-menu':
        return this.#input.click(await hitTest.anyOf(ANYWHERE, this.#currentRow(event)), { button: 'right' });
      case 'hover':
        return this.#input.hover(await hitTest.anyOf(spots()));
      case 'scroll':
        return this.#scroll(await hitTest.anyOf(ANYWHERE), value ?? '');
      case 'resize':
        return this.#resize(event, value ?? '', hitTest);
      case 'drag':
        return this.#input.drag(await hitTest.allOf(parseSpots(value ?? '')));
      case 'type':
        return this.#enter(event, value ?? '', hitTest);
      case 'choose-file':
        return this.#chooseFile(event, value ?? '', hitTest);
      case 'select':
        return choices.select(value ?? '');
      case 'open':
        return choices.select(value ?? '', 2);
      case 'expand':
        return choices.expand(value ?? '');
      case 'edit':
        return choices.edit(value ?? '');
      case 'drag-item':
        return choices.dragItem(value ?? '');
      case 'slide':
        if (event.widget?.role === 'divider') return this.#moveDivider(event, value ?? '', hitTest);
        await this.#focus(event, hitTest);
        return this.key(SLIDE_KEYS[value ?? ''] ?? 'up');
      case 'key':
        await this.#focus(event, hitTest);
        for (const stroke of (event.binding?.stroke ?? value ?? '').split(' ')) await this.key(stroke);
        return;
      case 'restart':
      case 'close':
        if (event.widget) return this.#input.click(await hitTest.anyOf(ANYWHERE, 'close'));
        await this.#focus(event, hitTest);
        this.#desktop.closeWindow();
        return this.#input.done();
    }
  }

  key(stroke: string): Promise<void> {
    return this.#input.key(stroke);
  }

  /** Gives a window that a step has shrunk its size back. False if there is none. */
  async restoreWindow(): Promise<boolean> {
    const window = this.#shrunk;
    this.#shrunk = undefined;
    if (window) await this.#place(window, window.bounds);
    return window !== undefined;
  }

  /** Enlarges or moves an event's window, so that its widget comes into view. False if that cannot help. */
  async bringIntoView({ widget, window }: LiveEvent): Promise<boolean> {
    if (await this.restoreWindow()) return true;
    const frame = frameShowing(widget?.bounds, window.bounds, this.#desktop.bounds);
    if (window.kind === 'bare' || isDeepStrictEqual(frame, window.bounds)) return false;
    await this.#place(window, frame);
    return true;
  }

  /** Gives a window the keyboard and raises it, without touching what is in it. */
  async activate(window: Window): Promise<boolean> {
    const current = () => this.#observer.view.screen.windows.find(({ handle }) => handle === window.handle);
    const { x, y, width } = window.bounds;
    const titleBar = { x: x + Math.round(width / 2), y: y + TITLE_BAR_DEPTH };
    const isFree = window.kind !== 'bare' && !windowOver(this.#observer.view.screen, window, titleBar);
    if (
      current()?.active === false &&
      isFree &&
      window.children.every(({ bounds }) => !bounds || bounds.y > titleBar.y)
    ) {
      await this.#input.click(titleBar);
    }
    for (let left = this.#observer.view.windowIds.size; left > 0 && current()?.active === false; left--) {
      this.#desktop.nextWindow();
      await this.#input.done();
    }
    return current()?.active === true;
  }

  /** Takes the pointer out of the way, which ends a tool tip. */
  withdraw(): Promise<void> {
    return this.#input.move({ x: 0, y: 0 });
  }

  #now({ id }: LiveEvent): Widget | undefined {
    return this.#observer.view.events.get(id)?.widget;
  }

  #currentRow({ widget }: LiveEvent): Part | undefined {
    if (!widget?.choices?.length || widget.role === 'combo-box') return undefined;
    return findChoice(widget, widget.value ?? '')?.part ?? 0;
  }

  async #scroll(point: Point, value: string): Promise<void> {
    const [, modifier, way, count = NOTCHES] =
      /^(?:(control|shift)\+)?(up|down)(?: (\d{1,3}))?$/.exec(value) ?? [];
    if (!way) throw new Obstruction('not-accepted', `"${value}" is no turn of the wheel. Write up or down.`);
    await this.#input.scroll(
      point,
      Number(count) * (way === 'up' ? -1 : 1),
      modifier as Modifier | undefined,
    );
  }

  /** `up` and `minimum` are towards the top or the left. */
  async #moveDivider({ widget, window }: LiveEvent, way: string, hitTest: HitTest): Promise<void> {
    const start = await hitTest.anyOf(ANYWHERE);
    const isUpright = widget?.bounds && widget.bounds.height > widget.bounds.width;
    const axis = isUpright ? 'x' : 'y';
    const ends: Partial<Record<string, number>> = {
      minimum: pointIn(window.bounds, 0, 0)[axis],
      maximum: pointIn(window.bounds, 1, 1)[axis],
      down: start[axis] + DIVIDER_STEP_PIXELS,
    };
    await this.#input.drag([start, { ...start, [axis]: ends[way] ?? start[axis] - DIVIDER_STEP_PIXELS }]);
  }

  async #resize(event: LiveEvent, size: string, hitTest: HitTest): Promise<void> {
    const { window } = event;
    const frame = resizedFrame(window.bounds, size);
    if (!frame) throw new Obstruction('not-accepted', `"${size}" is not a size that a window can be given.`);
    await this.#focus(event, hitTest);
    await this.#input.placeWindow(frame);
    if (size === 'small and back') await this.#place(window, window.bounds);
    else if (size !== 'maximised') this.#shrunk ??= window;
  }

  async #place(window: Window, frame: Rect): Promise<void> {
    if (await this.activate(window)) await this.#input.placeWindow(frame);
  }

  async #focus(event: LiveEvent, hitTest: HitTest): Promise<void> {
    const { widget, window, id } = event;
    if (widget && !widget.focused) {
      return this.#input.click(
        await hitTest.anyOf(FOCUSING[widget.role] ?? ANYWHERE, this.#currentRow(event)),
      );
    }
    hitTest.area ??= widget?.bounds ?? window.bounds;
    if (!window.active && !(await this.activate(window))) {
      throw new Obstruction(
        'covered',
        `Waited to send keys to ${id}, but its window did not take the keyboard.`,
      );
    }
  }

  /** A field's text is replaced; a document's is added to. */
  async #enter(event: LiveEvent, text: string, hitTest: HitTest): Promise<void> {
    const role = event.widget?.role;
    await this.#focus(event, hitTest);
    this.#observer.noteSupplied({ kind: event.gesture === 'choose-file' ? 'file' : 'text', value: text });
    if (!isDocument(event.widget) && this.#now(event)?.value !== '') await this.key('control+a');
    if (text === '') await this.key('backspace');
    else await this.#input.type(text, event.id);
    if (/[\n\t]$/.test(text)) return;
    if (role === 'table') await this.key('enter');
    else if (role === 'spinner' || role === 'combo-box') await this.key('tab');
  }

  async #chooseFile(event: LiveEvent, value: string, hitTest: HitTest): Promise<void> {
    const path = this.#workFolder.provide(value);
    const isHidden = () => {
      const widget = this.#now(event);
      return !widget || (widget.shownBy !== undefined && !widget.focused);
    };
    if (event.widget?.shownBy !== undefined) {
      await this.#focus({ ...event, widget: undefined }, hitTest);
      await this.key(event.widget.shownBy);
      // In GTK 2, the first press only leaves the recent files.
      if (this.#now(event) && isHidden()) await this.key(event.widget.shownBy);
    }
    const field = { ...event, widget: this.#now(event) };
    if (isHidden())
      throw new Obstruction('missing', `Waited for the field of ${event.id}, but it did not show.`);
    const fieldTest = event.widget?.shownBy === undefined ? hitTest : new HitTest(this.#observer, field);
    await this.#enter(field, path, fieldTest);
    return this.#confirm(field);
  }

  async #confirm(event: LiveEvent): Promise<void> {
    const { widget } = event;
    if (widget?.confirmedBy === undefined) return this.key('enter');
    const button = { ...event, widget: { ...widget, handle: widget.confirmedBy } };
    const press = async () => this.#input.click(await new HitTest(this.#observer, button).anyOf(ANYWHERE));
    // An open list of completions takes the first click.
    if (this.#now(event)?.checked) await press();
    if (this.#now(event)) await press();
  }
}
