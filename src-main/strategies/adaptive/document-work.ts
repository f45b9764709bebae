import type { Convention } from '../../model/conventions.ts';
import { MAIN_WINDOW, type Gesture, type GuiEvent } from '../../model/event.ts';
import type { Knowledge } from '../knowledge/knowledge.ts';
import { drawOne } from '../sources/draw.ts';
import type { TestBuilder } from '../sources/test-builder.ts';

/** Adds to a test what a person does in a document between commands: typing, drawing, selecting and undoing. */
export class DocumentWork {
  readonly #knowledge: Knowledge;
  readonly #builder: TestBuilder;
  readonly #conventional: Map<Convention | undefined, GuiEvent[]>;
  #hasEdited = false;

  constructor(knowledge: Knowledge, builder: TestBuilder) {
    const { index } = knowledge;
    this.#knowledge = knowledge;
    this.#builder = builder;
    this.#conventional = Map.groupBy(index.scopes.eventsIn(MAIN_WINDOW), (event) =>
      index.conventionOf(event),
    );
  }

  /** Gives a command something to act on. */
  before(command: GuiEvent): void {
    const { random, tuning } = this.#knowledge;
    if (tuning.editing > 0 && (!this.#hasEdited || random.fraction() < tuning.editing)) {
      this.#hasEdited = this.#gesture(command, ['type']) || this.#gesture(command, ['drag', 'click']);
      if (random.below(3) === 0) this.#gesture(command, ['click', 'key']);
    }
    if (random.fraction() < tuning.selecting) {
      const isSelected = random.below(3) > 0 && this.#perform('select-all', command);
      if (!isSelected) this.#gesture(command, ['drag', 'double-click']);
    }
  }

  /** Uses the tool that a command may have chosen, and takes back what it may have done. */
  after(command: GuiEvent): void {
    const { random, tuning, index } = this.#knowledge;
    const canvases = index.workAreasIn(command.window).filter(({ role }) => role === 'canvas');
    // A canvas that takes typing is more often a text editor than a drawing.
    const chance = tuning.drawing * (canvases.some(({ gesture }) => gesture === 'type') ? 1 / 4 : 1);
    if (canvases.length > 0 && random.fraction() < chance) {
      const gestures = random.pick<Gesture[]>([
        ['drag'],
        ['click', 'click'],
        ['click', 'click', 'double-click'],
      ]);
      for (const gesture of gestures) this.#gesture(command, [gesture]);
    }
    if (random.fraction() < tuning.undoing && this.#perform('undo', command) && random.below(2) === 0) {
      this.#perform('redo', command);
    }
  }

  /** In one of the work areas of a command's window, the large ones most often. */
  #gesture({ window }: GuiEvent, gestures: Gesture[]): boolean {
    const areas = this.#knowledge.index
      .workAreasIn(window)
      .filter(({ gesture }) => gestures.includes(gesture));
    return this.#addOneOf(areas, ({ bounds }) => (bounds ? (bounds.width * bounds.height) ** 2 : 1));
  }

  #perform(convention: Convention, { window }: GuiEvent): boolean {
    const { index } = this.#knowledge;
    // Ctrl+A in a side panel selects nothing in the document.
    const acts = (event: GuiEvent) =>
      event.gesture !== 'key' || event.role === 'window' || index.workAreasIn(window).includes(event);
    const events = this.#conventional
      .get(convention)
      ?.filter((event) => event.window === window && acts(event));
    return this.#addOneOf(events ?? [], (event) => 1 / (1 + index.menusOf(event).length) ** 2);
  }

  #addOneOf(events: GuiEvent[], weightOf: (event: GuiEvent) => number): boolean {
    const { random, stats, values } = this.#knowledge;
    const shown = events.filter((event) => this.#builder.screen.isShown(event));
    const event = drawOne(shown, (each) => weightOf(each) * stats.weight(each), random);
    // Points come from a shuffled deck, since two clicks on the ordinary one would draw nothing.
    return (
      event !== undefined && this.#builder.add(values.step(event, event.gesture === 'type' ? undefined : 1))
    );
  }
}
