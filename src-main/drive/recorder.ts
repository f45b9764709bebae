import type { Desktop, Modifier, MouseButton } from '../desktop/desktop.ts';
import type { Point } from '../model/geometry.ts';
import { KeyRecorder } from './key-recorder.ts';
import { eventsAt, mouseSteps, percentIn } from './mouse-steps.ts';
import type { MouseAction, Touch } from './mouse-steps.ts';
import type { RawInput } from './raw-input.ts';
import { Recording } from './recording.ts';
import type { Moment, RecordingListeners } from './recording.ts';
import type { TestRun } from './test-run.ts';
import { floats } from './view.ts';

const DRAG_DISTANCE = 6;
/** GTK and Qt allow no longer between the presses of a double-click. */
const DOUBLE_CLICK_MS = 400;

type Press = MouseAction & { before: Moment };

function isNear(a: Point, b: Point): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) <= DRAG_DISTANCE;
}

function describeAction({ button, modifier, isDouble, from, to }: MouseAction): string {
  const action = `a ${button === 'left' ? '' : `${button} `}${to ? 'drag' : isDouble ? 'double-click' : 'click'}`;
  const widget = from.view.widgets.find((each) => each.widget === from.events[0]?.widget)?.path;
  return `${action}${modifier ? ` with ${modifier}` : ''} ${widget ? `on ${widget}` : 'outside any known widget'}`;
}

/** Passes the tester's input on to the program, and writes it down as steps, or says that it could not. */
export class Recorder {
  readonly #run: TestRun;
  readonly #desktop: Desktop;
  readonly #recording: Recording;
  readonly #keys: KeyRecorder;
  #pointer: Point = { x: 0, y: 0 };
  #press: Press | undefined;
  /** A click that a second one may make a double-click. Looking at the program meanwhile would keep the two apart. */
  #firstClick: Press | undefined;

  constructor(run: TestRun, desktop: Desktop, listeners: RecordingListeners) {
    this.#run = run;
    this.#desktop = desktop;
    this.#recording = new Recording(run, listeners);
    this.#keys = new KeyRecorder(this.#recording, desktop, run.observer.target);
  }

  async pass(input: RawInput): Promise<void> {
    if (!this.#mayBecomeDoubleClick(input)) await this.#endClick();
    if (this.#run.over) return;
    if (input.kind === 'scroll') await this.#scroll(input.notches, input.modifier);
    else if (input.kind === 'text') await this.#keys.type(input.text);
    else if (input.kind === 'key') await this.#keys.key(input.stroke);
    else {
      this.#desktop.move((this.#pointer = { x: input.x, y: input.y }));
      if (input.kind === 'down') await this.#down(input.button, input.modifier);
      if (input.kind === 'up') await this.#up(input.button);
    }
  }

  /** Writes down what was held back because more might follow. */
  async flush(): Promise<void> {
    await this.#endClick();
    await this.#recording.endDraft();
  }

  #mayBecomeDoubleClick(input: RawInput): boolean {
    const first = this.#firstClick;
    if (!first || performance.now() - first.before.time > DOUBLE_CLICK_MS) return false;
    const isPress = input.kind === 'down' && input.button === 'left' && !input.modifier;
    return (isPress || input.kind === 'move') && isNear(input, first.from.point);
  }

  async #touch(): Promise<Touch> {
    const [{ view, target }, point] = [this.#run.observer, this.#pointer];
    const events = eventsAt(view, point);
    const widget = events[0]?.widget;
    const hasRows = widget?.choices && widget.role !== 'combo-box';
    return { point, view, events, part: hasRows ? await target.partAt?.(widget.handle, point) : undefined };
  }

  async #down(button: MouseButton, modifier: Modifier | undefined): Promise<void> {
    const first = this.#firstClick;
    this.#firstClick = undefined;
    if (first) {
      this.#press = { ...first, isDouble: true };
      await this.#desktop.untilReleased();
    } else {
      await this.#lookAfterMoving();
      if (this.#run.over) return;
      const from = await this.#touch();
      this.#press = { button, modifier, isDouble: false, from, before: this.#recording.now };
    }
    if (modifier) this.#desktop.toggleModifier(modifier, 'down');
    this.#desktop.press(button);
  }

  /** Pointing may have opened a submenu, or brought up the very widget that is about to be clicked. */
  async #lookAfterMoving(): Promise<void> {
    const recording = this.#recording;
    // A field that was clicked and left needs no step.
    if (recording.draft?.event.gesture === 'click') recording.draft = undefined;
    // The keys that opened a menu are not needed once the mouse takes over.
    if (recording.draft?.event.gesture === 'key' && recording.now.view.open.length > 0)
      recording.draft = undefined;
    await recording.endDraft();
    const before = recording.now;
    await recording.look();
    const [pointedAt] = eventsAt(recording.now.view, this.#pointer);
    const hasCome = pointedAt && !floats(pointedAt) && !before.view.events.has(pointedAt.id);
    if (!hasCome && !recording.hasFailedSince(before)) return;
    const hover = eventsAt(before.view, this.#pointer).find(({ gesture }) => gesture === 'hover');
    if (hover?.widget?.bounds)
      await recording.add(hover, before, percentIn(hover.widget.bounds, this.#pointer));
  }

  async #up(button: MouseButton): Promise<void> {
    const press = this.#press;
    this.#press = undefined;
    if (press && !isNear(this.#pointer, press.from.point)) {
      // The press may have opened a menu, which the release will close.
      await this.#recording.look();
      press.to = await this.#touch();
    }
    this.#desktop.release(button);
    if (press?.modifier) {
      await this.#desktop.untilReleased();
      this.#desktop.toggleModifier(press.modifier, 'up');
    }
    if (!press) return;
    const isPlain = button === 'left' && !press.to && !press.isDouble && !press.modifier;
    const takesTwo = press.from.events.some(
      ({ gesture }) => gesture === 'double-click' || gesture === 'open',
    );
    if (isPlain && takesTwo) this.#firstClick = press;
    else await this.#writeDown(press);
  }

  async #endClick(): Promise<void> {
    const click = this.#firstClick;
    this.#firstClick = undefined;
    if (click) await this.#writeDown(click);
  }

  async #writeDown(press: Press): Promise<void> {
    const recording = this.#recording;
    const { before, from } = press;
    await recording.look();
    const { last, now } = recording;
    const isSelecting = last?.gesture === 'select' && from.events.some(({ id }) => id === last.event);
    const steps = mouseSteps(press, now.view, isSelecting ? last.value : undefined);
    const [only] = steps;
    if (
      only?.event.gesture === 'click' &&
      only.event.widget?.role === 'text-field' &&
      !recording.hasFailedSince(before)
    ) {
      recording.draft = { event: only.event, before, value: only.value ?? '' };
      return;
    }
    for (const { event, value } of steps) await recording.add(event, before, value);
    if (only) return;
    const closed = before.view.events
      .values()
      .find(({ id, gesture }) => gesture === 'close' && !now.view.events.has(id));
    if (closed && from.events.every(({ gesture }) => gesture === 'close'))
      await recording.add(closed, before);
    else if (from.events.length > 0 && now.view.open.length + before.view.open.length === 0)
      recording.miss(describeAction(press));
    else recording.missIfFelt(describeAction(press), before);
  }

  async #scroll(notches: number, modifier: Modifier | undefined): Promise<void> {
    const recording = this.#recording;
    const event = eventsAt(recording.now.view, this.#pointer).find(({ gesture }) => gesture === 'scroll');
    const way = `${modifier ? `${modifier}+` : ''}${notches < 0 ? 'up' : 'down'}`;
    const [earlierWay, earlier] = recording.draft?.value.split(' ') ?? [];
    const goesOn = recording.draft?.event.id === event?.id && earlierWay === way;
    if (!goesOn) await recording.endDraft();
    const before = recording.now;
    if (modifier) this.#desktop.toggleModifier(modifier, 'down');
    this.#desktop.scroll(notches);
    if (modifier) this.#desktop.toggleModifier(modifier, 'up');
    await recording.look();
    const hasFailed = recording.hasFailedSince(before);
    // A replay scrolls a list by itself.
    if (!event || (event.unlisted && !modifier && !hasFailed)) {
      recording.missIfFelt('a turn of the wheel', before);
      return;
    }
    const value = `${way} ${Math.abs(notches) + (goesOn ? Number(earlier) : 0)}`;
    recording.draft = { event, before, ...recording.draft, value };
    if (hasFailed) await recording.endDraft();
  }
}
