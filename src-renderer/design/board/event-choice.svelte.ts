import type { HTMLAttributes } from 'svelte/elements';
import type { movedPosition } from '../../ui/moved-position.ts';
import type { Board, Owner } from './board.svelte.ts';

interface List {
  id: string;
  owner: Owner;
  names: string[];
}

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** Selecting and dragging in one of the board's lists, as in a file manager. Gives its elements their attributes. */
export class EventChoice {
  #cursor = $state(-1);
  #anchor = 0;
  readonly #board: Board;
  readonly #list: () => List;
  readonly #move: typeof movedPosition;

  constructor(board: Board, list: () => List, move: typeof movedPosition) {
    this.#board = board;
    this.#list = list;
    this.#move = move;
  }

  get cursor(): number {
    return Math.min(this.#cursor, this.#list().names.length - 1);
  }

  get listbox(): HTMLAttributes<HTMLElement> {
    return {
      role: 'listbox',
      tabindex: 0,
      'aria-multiselectable': true,
      'aria-activedescendant': this.cursor >= 0 ? `${this.#list().id}-${this.cursor}` : undefined,
      onkeydown: (event) => {
        if (this.#press(event)) event.preventDefault();
      },
    };
  }

  option(name: string, index: number): HTMLAttributes<HTMLElement> {
    const { id, owner, names } = this.#list();
    const board = this.#board;
    return {
      id: `${id}-${index}`,
      role: 'option',
      draggable: true,
      'aria-selected': board.isSelected(owner, name),
      'aria-posinset': index + 1,
      'aria-setsize': names.length,
      onclick: (event) => this.#choose(index, event),
      ondragstart: ({ dataTransfer }) => {
        if (!board.isSelected(owner, name)) board.select(owner, [name]);
        dataTransfer?.setData('application/x-rummage-events', name);
        board.dragging = true;
      },
      ondragend: () => (board.dragging = false),
    };
  }

  #choose(index: number, { shiftKey, ctrlKey, metaKey }: Modifiers): void {
    const { owner, names } = this.#list();
    const board = this.#board;
    if (!shiftKey) this.#anchor = index;
    this.#cursor = index;
    const range = names.slice(Math.min(this.#anchor, index), Math.max(this.#anchor, index) + 1);
    const toggles = (ctrlKey || metaKey) && !shiftKey && board.owner === owner;
    if (!toggles) board.select(owner, range);
    else for (const name of range) if (!board.selected.delete(name)) board.selected.add(name);
  }

  #press(event: KeyboardEvent): boolean {
    const { owner, names } = this.#list();
    const board = this.#board;
    const control = event.ctrlKey || event.metaKey;
    const moved = this.#move(event.key, this.cursor, names.length);
    if (moved !== undefined && control) this.#cursor = moved;
    else if (moved !== undefined) this.#choose(moved, event);
    else if (event.key === ' ')
      this.#choose(Math.max(0, this.cursor), { shiftKey: false, ctrlKey: true, metaKey: false });
    else if (event.key === 'a' && control) board.select(owner, names);
    else if (event.key === 'Escape') board.select(undefined, []);
    else if (['Delete', 'Backspace'].includes(event.key) && board.owner === owner) board.moveTo(undefined);
    else return false;
    return true;
  }
}
