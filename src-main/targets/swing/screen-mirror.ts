import type { Handle, Screen, Widget, Window } from '../../model/widget.ts';
import type { ProbeReply, Properties } from './probe-reply.ts';

/** Rebuilds the screen from the probe's differences. What did not change stays the same object. */
export class ScreenMirror {
  readonly #traits = new Map<Handle, Properties>();
  readonly #states = new Map<Handle, Properties>();
  readonly #built = new Map<Handle, Widget>();
  readonly #firstHandle: Handle;
  #screen: Screen = { windows: [] };

  /** `firstHandle` is added to the probe's handles. */
  constructor(firstHandle: Handle) {
    this.#firstHandle = firstHandle;
  }

  get screen(): Screen {
    return this.#screen;
  }

  apply({ windows = [], traits = [], states = [] }: ProbeReply): Screen {
    for (const trait of traits) this.#traits.set(trait.handle, trait);
    for (const state of states) this.#states.set(state.handle, state);
    for (const { handle } of [...traits, ...states]) this.#built.delete(handle);
    const stack = windows.map((handle) => this.#build(handle) as unknown as Window);
    if (!sameItems(stack, this.#screen.windows)) this.#screen = { windows: stack };
    return this.#screen;
  }

  #build(handle: Handle): Widget {
    const state = this.#states.get(handle);
    const children = state?.children?.map((child) => this.#build(child)) ?? [];
    const known = this.#built.get(handle);
    if (known && sameItems(children, known.children)) return known;
    const told = { name: '', ...this.#traits.get(handle), ...state };
    const widget = { ...told, handle: this.#firstHandle + handle, children } as Widget;
    this.#built.set(handle, widget);
    return widget;
  }
}

export function sameItems(one: unknown[], other: unknown[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}
