import { findChoice, findChoices, parseDrop, parseEdit } from '../model/choice.ts';
import type { Choice } from '../model/choice.ts';
import type { Point } from '../model/geometry.ts';
import type { Widget } from '../model/widget.ts';
import { ANYWHERE, HitTest, ROW } from './hit-test.ts';
import type { Spot } from './hit-test.ts';
import type { InputSender } from './input-sender.ts';
import { Obstruction } from './obstruction.ts';
import type { Observer } from './observer.ts';
import type { LiveEvent } from './view.ts';

const ARROW: Spot[] = [[0.98, 0.5]];
const SIDES: Record<'left' | 'right', Spot[]> = { left: [[0.1, 0.5]], right: [[0.9, 0.5]] };
/** A row or column changes places with another once it is dragged past that one's middle. */
const PAST_THE_MIDDLE: Spot[] = [[0.8, 0.7]];
/** Further than any toolkit lets a click slip. */
const DRAG_THRESHOLD_PIXELS = 14;
const DEEPEST_LEVEL = 8;
/** GTK opens a branch only with the second. */
const OPENING_KEYS = ['right', 'shift+right'];

/** The gestures on the rows, cells and options of one widget. */
export class ChoicePerformer {
  readonly #input: InputSender;
  readonly #observer: Observer;
  readonly #event: LiveEvent;
  readonly #hitTest: HitTest;

  constructor(input: InputSender, observer: Observer, event: LiveEvent, hitTest: HitTest) {
    this.#input = input;
    this.#observer = observer;
    this.#event = event;
    this.#hitTest = hitTest;
  }

  get #widget(): Widget | undefined {
    return this.#observer.view.events.get(this.#event.id)?.widget;
  }

  async select(value: string, times = 1): Promise<void> {
    const widget = this.#widget;
    const choices = (widget && findChoices(widget, value)) ?? this.#refuse(value);
    if (widget?.role === 'combo-box')
      await this.#input.click(await this.#hitTest.anyOf(widget.editable ? ARROW : ANYWHERE));
    for (const choice of choices)
      await this.#input.click(await this.#pointOf(choice), { times, modifier: choice.modifier });
  }

  /** Few toolkits show a cell's editor among their widgets, so it is worked by the keys that all editors share. */
  async edit(value: string): Promise<void> {
    const { cell, content } = parseEdit(value);
    const point = await this.#pointOf(this.#find(cell));
    // One click opens some of Swing's editors, and a press too many closes a drop-down again.
    if (this.#widget?.isEditing !== undefined) await this.#input.click(point);
    if (this.#isStillInReach() && !this.#widget?.isEditing) await this.#input.click(point, { times: 2 });
    // The cell may have opened a window instead, which must not get the keys.
    if (!this.#isStillInReach()) return;
    const option = /^#(\d+|last)$/.exec(content)?.[1];
    if (option === undefined) {
      this.#observer.noteSupplied({ kind: 'text', value: content });
      await this.#input.key('control+a');
      await (content === '' ? this.#input.key('backspace') : this.#input.type(content, this.#event.id));
    } else {
      await this.#input.key(option === 'last' ? 'end' : 'home');
      for (let at = 1; at < Number(option); at++) await this.#input.key('down');
    }
    await this.#input.key('enter');
  }

  /** Opens a branch, then its last child, and so on, and ends with the deepest row selected. */
  async expand(value: string): Promise<void> {
    const { part } = this.#find(value);
    let row = typeof part === 'number' ? part : part.row;
    for (let level = 0; level < DEEPEST_LEVEL; level++) {
      await this.#input.click(await this.#pointOf({ part: row }));
      const added = await this.#openSelectedRow();
      if (added === 0 || !this.#isStillInReach()) return;
      row += added;
    }
  }

  async dragItem(value: string): Promise<void> {
    const { source, target } = parseDrop(value);
    const choice = source === undefined ? undefined : this.#find(source);
    const end = await this.#dropPoint(target);
    const start = await (choice ? this.#pointOf(choice) : this.#hitTest.anyOf(ANYWHERE));
    const towards = (from: number, to: number) => from + Math.sign(to - from) * DRAG_THRESHOLD_PIXELS;
    // The first movement begins the drag, and a target accepts it only on hearing of a second one within itself.
    const begun = { x: towards(start.x, end.x), y: start.y };
    await this.#input.drag([start, begun, { x: end.x - 2, y: end.y }, end], { pauses: true });
  }

  /** Gives the number of rows that it brought into the tree. */
  async #openSelectedRow(): Promise<number> {
    const before = this.#widget?.rowCount ?? 0;
    for (const key of OPENING_KEYS) {
      if (!this.#isStillInReach()) break;
      await this.#input.key(key);
      const added = (this.#widget?.rowCount ?? 0) - before;
      if (added > 0) return added;
    }
    return 0;
  }

  async #dropPoint(target: string): Promise<Point> {
    const within = this.#widget && findChoice(this.#widget, target);
    if (within) return this.#hitTest.anyOf(PAST_THE_MIDDLE, within.part);
    const other = this.#observer.view.widgets.find(({ path }) => path === target);
    if (!other) throw new Obstruction('not-accepted', `Waited to drop onto ${target}, which is not there.`);
    const { widget, window } = other;
    const hitTest = new HitTest(this.#observer, { ...this.#event, id: target, widget, window });
    return hitTest.anyOf(ANYWHERE, widget.choices?.length ? 0 : undefined);
  }

  #isStillInReach(): boolean {
    const { events, screen } = this.#observer.view;
    const own = events.get(this.#event.id)?.window;
    return own !== undefined && !own.blocked && (own.active || !screen.windows.some(({ active }) => active));
  }

  #pointOf({ part, side }: Choice): Promise<Point> {
    return this.#hitTest.anyOf(side ? SIDES[side] : typeof part === 'number' ? ROW : ANYWHERE, part);
  }

  #find(text: string): Choice {
    const widget = this.#widget;
    return (widget && findChoice(widget, text)) ?? this.#refuse(text);
  }

  #refuse(choice: string): never {
    const detail = `Waited for the choice "${choice}" in ${this.#event.id}, which has none such.`;
    throw new Obstruction('not-accepted', detail);
  }
}
