import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { excludeEvents, includeEvents } from '../../src-main/design/edits.ts';
import { skimDesign } from '../../src-main/design/parse-design.ts';
import { type EventId, type GuiEvent, MAIN_WINDOW } from '../../src-main/model/event.ts';
import type { DesignDocument } from '../lib/design-document.svelte.ts';
import { withEventName } from '../lib/naming-edits.ts';
import type { Explored } from './explored.ts';
import { ModelIndex } from './model-index.ts';

/** What the panes of the Model screen share: the model, what the design says of it, and the selection. */
export class ModelView {
  readonly design: DesignDocument;
  readonly explored: Explored;
  readonly index: ModelIndex;
  readonly excluded: ReadonlySet<EventId>;
  readonly names: ReadonlyMap<EventId, string>;
  readonly selected: GuiEvent | undefined;
  windowId = $state(MAIN_WINDOW);
  #selectedId = $state<EventId>();
  readonly #said: ReturnType<typeof skimDesign>;

  constructor(design: DesignDocument, explored: () => Explored) {
    this.design = design;
    this.explored = $derived(explored());
    this.index = $derived(new ModelIndex(this.explored.model));
    this.#said = $derived(skimDesign(design.text, this.explored.model));
    this.excluded = $derived(new SvelteSet(this.#said.design.excluded));
    this.names = $derived(new SvelteMap(Object.entries(this.#said.design.names)));
    this.selected = $derived(this.index.get(this.#selectedId));
  }

  /** While it is not, nothing is known of names, exclusions and partitions. */
  get isDesignReadable(): boolean {
    return this.#said.readable;
  }

  get partitions(): string[] {
    const holding = this.#said.design.partitions.filter(({ events }) =>
      events.some(({ name }) => name === this.#selectedId),
    );
    return holding.map(({ name }) => name);
  }

  nameOf(id: EventId): string {
    return this.names.get(id) ?? id;
  }

  select(id: EventId): void {
    this.#selectedId = id;
    this.windowId = this.index.get(id)?.window ?? this.windowId;
  }

  showWindow(windowId: string): void {
    this.#selectedId = undefined;
    this.windowId = windowId;
  }

  rename(id: EventId, name: string): Promise<void> {
    return this.#change((text) => withEventName(text, id, name, this.explored.model));
  }

  /** A menu takes its items with it. */
  setExcluded({ id, kind }: GuiEvent, excluded: boolean): Promise<void> {
    const items = kind === 'menu' ? this.index.events.filter((event) => event.id.startsWith(`${id}/`)) : [];
    const ids = [id, ...items.map((item) => item.id)];
    return this.#change((text) => (excluded ? excludeEvents : includeEvents)(text, ids, this.explored.model));
  }

  /** This screen has no Save button, so it saves at once. Rejects, and saves nothing, if the edit is refused. */
  async #change(edit: (text: string) => string): Promise<void> {
    this.design.write(edit(this.design.text));
    await this.design.save();
  }
}
