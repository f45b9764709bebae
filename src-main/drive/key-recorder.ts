import type { Desktop } from '../desktop/desktop.ts';
import type { Role } from '../model/widget.ts';
import type { Moment, Recording } from './recording.ts';
import type { Target } from '../targets/target.ts';
import { floats } from './view.ts';
import type { LiveEvent, View } from './view.ts';

const BUTTONS = new Set<Role | undefined>(['button', 'check-box', 'radio']);

function typingEvent({ events, open }: View): LiveEvent | undefined {
  if (open.some(({ role }) => role !== 'combo-box')) return undefined;
  return events
    .values()
    .find(({ widget, gesture }) => widget?.focused && (gesture === 'type' || gesture === 'choose-file'));
}

/** The event that takes any keys, for the window that has the keyboard. */
function keyboardEvent({ events }: View): LiveEvent | undefined {
  return events
    .values()
    .find(({ gesture, unlisted, window }) => gesture === 'key' && unlisted && window.active);
}

/** The event that a stroke stands for: a key binding, the highlighted item of a menu, or the focused button. */
function eventOfStroke({ events, open }: View, stroke: string): LiveEvent | undefined {
  const all = [...events.values()];
  if (open.length > 0) {
    const isHighlighted = (event: LiveEvent) => floats(event) && event.widget?.focused && event.widget.bounds;
    return stroke === 'enter' || stroke === 'space' ? all.findLast(isHighlighted) : undefined;
  }
  return all.find(({ window, widget, binding, gesture }) => {
    if (!window.active || (widget && !widget.focused)) return false;
    return binding
      ? binding.stroke === stroke
      : stroke === 'space' && gesture === 'click' && BUTTONS.has(widget?.role);
  });
}

/** Passes the tester's keys on to the program, and works out which steps they amount to. */
export class KeyRecorder {
  readonly #recording: Recording;
  readonly #desktop: Desktop;
  readonly #target: Target;

  constructor(recording: Recording, desktop: Desktop, target: Target) {
    this.#recording = recording;
    this.#desktop = desktop;
    this.#target = target;
  }

  async type(text: string): Promise<void> {
    const recording = this.#recording;
    const event = typingEvent(recording.now.view);
    if (!event) {
      for (const character of text) await this.#typeOutsideFields(character);
      return;
    }
    // The click that gave a field the focus is part of typing into it.
    const { draft } = recording;
    const isFocusing =
      draft?.event.gesture === 'click' && draft.event.widget?.handle === event.widget?.handle;
    if (isFocusing) recording.draft = undefined;
    if (recording.draft?.event.id !== event.id) await recording.endDraft();
    const before = recording.now;
    (recording.draft ??= { event, before, value: '' }).value += text;
    await this.#send(text);
    if (recording.hasFailedSince(before)) await recording.endDraft();
  }

  async key(stroke: string): Promise<void> {
    const recording = this.#recording;
    const { draft } = recording;
    const press = async () => {
      this.#desktop.key(stroke);
      await recording.look();
    };
    const isTyping = draft?.event.gesture === 'type' || draft?.event.gesture === 'choose-file';
    if (isTyping && stroke === 'backspace' && draft.value !== '') {
      draft.value = draft.value.replace(/.$/su, '');
      await press();
      if (recording.hasFailedSince(draft.before)) await recording.endDraft();
    } else if (
      isTyping &&
      stroke === 'enter' &&
      (draft.event.gesture === 'choose-file' || draft.event.widget?.role === 'table')
    ) {
      // These steps end with Enter by themselves. The field is read first, since Enter may take it away.
      await recording.endDraft();
      await press();
    } else {
      await this.#stroke(stroke, press);
    }
  }

  async #send(text: string): Promise<void> {
    await this.#desktop.type(text, { inCodeUnits: this.#target.typesInCodeUnits });
    await this.#recording.look();
  }

  /** Such a character may choose from a menu, press a button, or go to an editor that the toolkit does not show. */
  async #typeOutsideFields(character: string): Promise<void> {
    if (/^[ -~]$/.test(character))
      return this.#stroke(character === ' ' ? 'space' : character, () => this.#send(character));
    await this.#recording.endDraft();
    await this.#send(character);
    this.#recording.miss('a character outside any field');
  }

  async #stroke(stroke: string, send: () => Promise<void>): Promise<void> {
    const recording = this.#recording;
    const isSeries = recording.draft?.event.gesture === 'key';
    const named = eventOfStroke(recording.now.view, stroke);
    const wasOpen = recording.now.view.open.length > 0;
    if (!isSeries || (named && !wasOpen)) await recording.endDraft();
    const before = recording.now;
    await send();
    const isOpen = recording.now.view.open.length > 0;
    if (named && !(wasOpen && isOpen && !recording.hasFailedSince(before))) {
      // The keys that led to a menu's item are not needed to reach it again.
      recording.draft = undefined;
      return recording.add(named, before);
    }
    if (wasOpen && !recording.draft) return this.#inMenuOfMouse(stroke, before);
    const event = keyboardEvent(before.view);
    if (recording.draft) recording.draft.value += ` ${stroke}`;
    else if (event) recording.draft = { event, before, value: stroke };
    else recording.miss('a key in a window without a frame');
    const goesOn =
      isOpen || (!wasOpen && stroke.length === 1 && keyboardEvent(recording.now.view)?.id === event?.id);
    if (!goesOn || recording.hasFailedSince(before)) await recording.endDraft();
  }

  /** Keys cannot be replayed in a menu that the mouse opened, since they depend on where the pointer was. */
  async #inMenuOfMouse(stroke: string, before: Moment): Promise<void> {
    const recording = this.#recording;
    const { view } = recording.now;
    const select = before.view.events
      .values()
      .find(({ gesture, widget }) => gesture === 'select' && widget?.checked);
    if (view.open.length > 0 || stroke === 'escape') recording.missIfFelt('a key in a menu', before);
    else if (select) await recording.add(select, before, view.events.get(select.id)?.widget?.value);
    else recording.miss('a key in a menu that the mouse had opened');
  }
}
