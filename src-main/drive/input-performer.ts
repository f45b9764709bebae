import { posix } from 'node:path';
import type { Desktop } from '../desktop/desktop.ts';
import type { Point } from '../model/geometry.ts';
import type { Widget, Window } from '../model/widget.ts';
import { Obstruction } from './obstruction.ts';
import { Pointer } from './pointer.ts';
import { ANYWHERE, parseSpots, HitTest, windowOver } from './hit-test.ts';
import type { Spot } from './hit-test.ts';
import type { LiveEvent } from './view.ts';
import type { Observer } from './observer.ts';

/** Clear of the arrow buttons at the right of a combo box or spinner. */
const TEXT_PART: Spot[] = [[0.3, 0.5]];
const ARROW: Spot[] = [[0.98, 0.5]];
/** A row may be wider than its pane, and its text starts at the left. */
const ROW: Spot[] = [[0.4, 0.5], ...ANYWHERE];
const SLIDE_KEYS: Record<string, string> = { minimum: 'home', maximum: 'end', up: 'up', down: 'down' };
const TITLE_BAR_DEPTH = 8;

function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '');
}

/** Turns a gesture into mouse and keyboard input, and waits for the program after each part of it. */
export class InputPerformer {
  readonly #desktop: Desktop;
  readonly #pointer: Pointer;
  readonly #observer: Observer;
  readonly #workFolder: string;
  inputs = 0;

  constructor(desktop: Desktop, observer: Observer, workFolder: string) {
    this.#desktop = desktop;
    this.#pointer = new Pointer(desktop);
    this.#observer = observer;
    this.#workFolder = workFolder;
  }

  async perform(event: LiveEvent, value: string | undefined, hitTest: HitTest): Promise<void> {
    const spots = () => (value === undefined ? ANYWHERE : parseSpots(value));
    switch (event.gesture) {
      case 'click':
        await this.#click(await hitTest.anyOf(event.widget?.role === 'check-box' ? ROW : spots()));
        // A submenu opens by itself only after a delay.
        if (event.widget?.role === 'menu' && event.menus.length > 0 && this.#now(event)?.checked === false) {
          await this.key('right');
        }
        return;
      case 'double-click':
        return this.#click(await hitTest.anyOf(spots()), 'left', 2);
      case 'context-menu':
        return this.#click(
          await hitTest.anyOf(ANYWHERE, event.widget?.choices?.length ? this.#currentRow(event) : undefined),
          'right',
        );
      case 'drag':
        return this.#drag(await hitTest.allOf(parseSpots(value ?? '')));
      case 'type':
        return this.#enter(event, value ?? '', hitTest);
      case 'choose-file':
        return this.#chooseFile(event, value ?? '', hitTest);
      case 'select':
      case 'open':
        return this.#choose(event, value ?? '', hitTest);
      case 'slide':
        await this.#focus(event, hitTest);
        return this.key(SLIDE_KEYS[value ?? ''] ?? 'up');
      case 'key':
        await this.#focus(event, hitTest);
        return this.key(event.binding?.stroke ?? value ?? '');
      case 'close':
        if (event.widget) return this.#click(await hitTest.anyOf(ANYWHERE, 'close'));
        await this.#focus(event, hitTest);
        this.#desktop.closeWindow();
        return this.#done();
    }
  }

  async key(stroke: string): Promise<void> {
    this.#desktop.key(stroke);
    await this.#done();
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
      await this.#click(titleBar);
    }
    for (let left = this.#observer.view.windowIds.size; left > 0 && current()?.active === false; left--) {
      this.#desktop.nextWindow();
      await this.#done();
    }
    return current()?.active === true;
  }

  /** Takes the pointer out of the way, which ends a tool tip. */
  async withdraw(): Promise<void> {
    this.#pointer.move({ x: 0, y: 0 });
    await this.#observer.look();
  }

  #now({ id }: LiveEvent): Widget | undefined {
    return this.#observer.view.events.get(id)?.widget;
  }

  #currentRow({ widget }: LiveEvent): number | undefined {
    if (widget?.role === 'combo-box') return undefined;
    return Math.max(indexOfChoice(widget?.choices ?? [], widget?.value ?? ''), 0);
  }

  async #done(): Promise<void> {
    this.inputs++;
    await this.#observer.look();
  }

  async #click(point: Point, button: 'left' | 'right' = 'left', times = 1): Promise<void> {
    await this.#pointer.click(point, button, times);
    await this.#done();
  }

  async #drag([start, ...corners]: Point[]): Promise<void> {
    if (!start) return;
    this.#pointer.approach(start);
    this.#desktop.press('left');
    this.inputs++;
    try {
      let from = start;
      for (const to of corners) {
        // Toolkits merge movements that queue up, so each is let through before the next.
        for (const point of [{ x: (from.x + to.x) >> 1, y: (from.y + to.y) >> 1 }, to]) {
          this.#pointer.move(point);
          await this.#observer.look();
        }
        from = to;
      }
    } finally {
      this.#desktop.release('left');
    }
    await this.#observer.look();
  }

  async #focus(event: LiveEvent, hitTest: HitTest): Promise<void> {
    const { widget, window, id } = event;
    if (widget && !widget.focused) {
      const isRow = widget.role !== 'combo-box' && widget.choices?.length;
      const spots = widget.role === 'combo-box' || widget.role === 'spinner' ? TEXT_PART : ANYWHERE;
      return this.#click(await hitTest.anyOf(spots, isRow ? this.#currentRow(event) : undefined));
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
    const isDocument = role === 'text-area' || role === 'canvas' || role === 'table';
    if (!isDocument && this.#now(event)?.value !== '') await this.key('control+a');
    if (text === '') await this.key('backspace');
    else await this.#type(event, text);
    if (role === 'table') await this.key('enter');
    else if (role === 'spinner' || role === 'combo-box') await this.key('tab');
  }

  async #chooseFile(event: LiveEvent, name: string, hitTest: HitTest): Promise<void> {
    if (event.widget?.shownBy !== undefined) {
      await this.#focus({ ...event, widget: undefined }, hitTest);
      await this.key(event.widget.shownBy);
    }
    const field = { ...event, widget: this.#now(event) };
    if (!field.widget || field.widget.shownBy !== undefined)
      throw new Obstruction('missing', `Waited for the field of ${event.id}, but it did not show.`);
    const fieldTest = event.widget?.shownBy === undefined ? hitTest : new HitTest(this.#observer, field);
    await this.#enter(field, posix.resolve(this.#workFolder, name), fieldTest);
    return this.#confirm(field);
  }

  async #confirm(event: LiveEvent): Promise<void> {
    const { widget } = event;
    if (widget?.confirmedBy === undefined) return this.key('enter');
    const button = { ...event, widget: { ...widget, handle: widget.confirmedBy } };
    const press = async () => this.#click(await new HitTest(this.#observer, button).anyOf(ANYWHERE));
    // An open list of completions takes the first click.
    if (this.#now(event)?.checked) await press();
    if (this.#now(event)) await press();
  }

  async #type({ id }: LiveEvent, text: string): Promise<void> {
    await this.#desktop.type(text, { inCodeUnits: this.#observer.target.typesInCodeUnits });
    await this.#done();
    const { typed } = this.#observer;
    if (typed !== undefined && printable(typed) !== printable(text)) {
      const [meant, arrived] = [JSON.stringify(text), JSON.stringify(typed)];
      throw new Obstruction('not-accepted', `Typed ${meant} into ${id}, but ${arrived} arrived.`);
    }
  }

  async #choose(event: LiveEvent, choice: string, hitTest: HitTest): Promise<void> {
    const { widget, id, gesture } = event;
    const index = indexOfChoice(widget?.choices ?? [], choice);
    if (index < 0)
      throw new Obstruction(
        'not-accepted',
        `Waited for the choice "${choice}" in ${id}, which has none such.`,
      );
    if (widget?.role === 'combo-box')
      await this.#click(await hitTest.anyOf(widget.editable ? ARROW : ANYWHERE));
    await this.#click(await hitTest.anyOf(ROW, index), 'left', gesture === 'open' ? 2 : 1);
  }
}

function indexOfChoice(choices: string[], choice: string): number {
  const named = choices.indexOf(choice);
  const position = /^#\d+$/.test(choice) ? Number(choice.slice(1)) : 0;
  return named < 0 && position <= choices.length ? position - 1 : named;
}
