import { SvelteSet } from 'svelte/reactivity';
import { addEvents, moveEvents, removeEvents } from '../../../src-main/design/edits.ts';
import type { Model } from '../../../src-main/model/event.ts';
import type { DesignDocument } from '../../lib/design-document.svelte.ts';
import { withPartition } from '../../lib/naming-edits.ts';

/** A partition's name, or undefined for the list of all events. */
export type Owner = string | undefined;

/** What is selected on the board, and the edits that act on it. */
export class Board {
  owner = $state<Owner>();
  readonly selected = new SvelteSet<string>();
  dragging = $state(false);
  readonly #design: DesignDocument;
  readonly #model: () => Model | undefined;

  constructor(design: DesignDocument, model: () => Model | undefined) {
    this.#design = design;
    this.#model = model;
  }

  select(owner: Owner, names: string[]): void {
    this.owner = owner;
    this.selected.clear();
    for (const name of names) this.selected.add(name);
  }

  isSelected(owner: Owner, name: string): boolean {
    return this.owner === owner && this.selected.has(name);
  }

  countIn(owner: Owner): number {
    return this.owner === owner ? this.selected.size : 0;
  }

  /** Moves the selection into a partition or, given none, out of its own. */
  moveTo(target: Owner, { copy = false } = {}): void {
    const { owner } = this;
    if (owner === target) return;
    this.#design.edit((text) => {
      const names = [...this.selected];
      if (target === undefined) return this.#without(text, names);
      if (owner === undefined || copy) return addEvents(text, target, names, this.#model());
      return moveEvents(text, owner, target, names, this.#model());
    });
    this.#endMove();
  }

  /** Throws if the name is refused. */
  moveToNew(partition: string): void {
    const names = [...this.selected];
    this.#design.write(withPartition(this.#without(this.#design.text, names), partition, names));
    this.#endMove();
  }

  setMembership(partition: string, names: string[], member: boolean): void {
    this.#design.edit((text) => (member ? addEvents : removeEvents)(text, partition, names, this.#model()));
  }

  #without(text: string, names: string[]): string {
    return this.owner === undefined || names.length === 0
      ? text
      : removeEvents(text, this.owner, names, this.#model());
  }

  #endMove(): void {
    this.select(undefined, []);
    // A chip that has been moved away gets no `dragend`.
    this.dragging = false;
  }
}
