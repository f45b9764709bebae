import type { EventId, GuiEvent, Step } from '../../model/event.ts';
import type { Random } from '../../model/random.ts';
import { valuesFor } from '../../model/values.ts';

/** Chooses the text, choice or point for steps that take one. */
export class ValuePicker {
  readonly #written: Map<EventId, string[]>;
  readonly #constants: string[];
  readonly #random: Random;
  /** The unusual values that each event has yet to be given before any comes round again. */
  readonly #due = new Map<string, string[]>();

  constructor(written: Record<EventId, string[]>, constants: string[], random: Random) {
    this.#written = new Map(Object.entries(written));
    this.#constants = constants;
    this.#random = random;
  }

  /** The tester's values if there are any, else the built-in ones. The ordinary one is first. */
  valuesOf(event: GuiEvent): string[] {
    return this.#written.get(event.id) ?? valuesFor(event);
  }

  /** `boundaryChance` is the chance of anything but the ordinary value, where one is more ordinary than the rest. */
  step(event: GuiEvent, boundaryChance = 0.65): Step {
    const values = this.valuesOf(event);
    const [ordinary] = values;
    if (ordinary === undefined) return { event: event.id };
    const isChoice = event.gesture === 'select' || event.gesture === 'open';
    const isUnusual = (isChoice && boundaryChance > 0) || this.#random.fraction() < boundaryChance;
    return { event: event.id, value: isUnusual ? this.#unusual(event, values) : ordinary };
  }

  #unusual(event: GuiEvent, values: string[]): string {
    const takesConstants =
      event.gesture === 'type' && !this.#written.has(event.id) && this.#constants.length > 0;
    const isConstant = takesConstants && this.#random.below(3) === 0;
    const key = `${String(isConstant)} ${event.id}`;
    const due = this.#due.get(key) ?? [];
    if (due.length === 0) due.push(...this.#random.shuffled(isConstant ? this.#constants : values));
    this.#due.set(key, due);
    return due.pop() ?? '';
  }
}
