import { MAIN_WINDOW, type EventDescription } from '../../src-main/model/event.ts';

/** One event of a simulated program. */
export interface Control<State> extends Partial<
  Pick<EventDescription, 'gesture' | 'role' | 'label' | 'choices' | 'bounds' | 'stroke'>
> {
  id: string;
  /** A modal window, opened by the control that names it in `opens`. */
  window?: string;
  /** The menus that it is in, outermost first. They need no controls of their own. */
  menus?: string[];
  opens?: string;
  closes?: boolean;
  /** The executor closes its window with it, when that is in the way. */
  dismisses?: boolean;
  quits?: boolean;
  /** What `act` throws ends the process. Otherwise the program survives it, and the test goes on. */
  fatal?: boolean;
  ms?: number;
  enabled?: (state: State) => boolean;
  /** Whether its widget is there at all. */
  exists?: (state: State) => boolean;
  /** What its widget shows. */
  shows?: (state: State) => unknown;
  /** Throws to fail. A text or texts that it returns name the branches that it took, which count as code coverage. */
  act?: (state: State, value: string | undefined) => unknown;
}

export function windowOf({ window = MAIN_WINDOW }: { window?: string }): string {
  return window;
}

export function descriptionOf<State>(control: Control<State>): EventDescription {
  const {
    id,
    gesture = 'click',
    label = id.replace(/.*\//, ''),
    choices,
    bounds,
    stroke,
    menus = [],
  } = control;
  const usualRole = gesture === 'type' ? 'text-field' : menus.length > 0 ? 'menu-item' : 'button';
  const { role = usualRole } = control;
  return { id, label, gesture, role, window: windowOf(control), choices, bounds, stroke };
}

/** The controls of the menus that some controls are in. */
export function menusOf<State>(controls: Control<State>[], ms: number): Control<State>[] {
  const all = controls.flatMap(({ menus = [], window }) =>
    menus.map((id, depth) => [id, { id, window, ms, role: 'menu', menus: menus.slice(0, depth) }] as const),
  );
  return [...new Map(all).values()];
}
