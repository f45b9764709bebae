import { MAIN_WINDOW, type EventId, type GuiEvent, type Model } from '../model/event.ts';
import type { HandlerMap } from '../model/handler.ts';
import { EventIndex } from './knowledge/event-index.ts';

/** What the automaton knows of the source: nothing, which handlers are shared, or that and their contexts. */
export type Variant = 'black-box' | 'shared' | 'context';

export interface AutomatonState {
  id: string;
  /** A `hub` is where any event of a window may be chosen. The others are just `before` or `after` one event. */
  kind: 'hub' | 'before' | 'after';
  /** `MAIN_WINDOW`, or a modal window. */
  window: string;
}

export interface Transition {
  from: string;
  to: string;
  /** Absent on an ε-transition. */
  event?: EventId;
}

/** Every state accepts, so every path from `initial` is a test. */
export interface Automaton {
  initial: string;
  states: AutomatonState[];
  transitions: Transition[];
}

const hubOf = (window: string) => `in ${window}`;

/** The automaton of Arlt, Bertolini and Schäf, with one more hub for each modal window. */
export function contextAutomaton(
  model: Model,
  handlers: HandlerMap,
  variant: Variant = 'context',
): Automaton {
  return automatonOf(new EventIndex(model, handlers, () => false), variant);
}

export function automatonOf(index: EventIndex, variant: Variant): Automaton {
  const { scopes, representatives, contexts } = index;
  const windows = [...new Set([MAIN_WINDOW, ...scopes.all])];
  const states = windows.map((window): AutomatonState => ({ id: hubOf(window), kind: 'hub', window }));
  const transitions: Transition[] = [];

  // Dropping the only way out of a window would trap the walk in it.
  const isKept = (event: GuiEvent) =>
    variant === 'black-box' || !representatives.has(event.id) || scopes.isExit(event);

  for (const event of index.events.filter(isKept)) {
    const window = scopes.of(event);
    const [hub, before, after] = [hubOf(window), `before ${event.id}`, `after ${event.id}`];
    states.push({ id: after, kind: 'after', window });
    transitions.push(
      { from: hub, to: after, event: event.id },
      { from: after, to: hubOf(scopes.after(event)) },
    );

    const context = variant === 'context' ? (contexts.get(event.id) ?? []) : [];
    if (context.length === 0) continue;
    states.push({ id: before, kind: 'before', window });
    transitions.push(...context.map((id) => ({ from: hub, to: before, event: id })));
    transitions.push({ from: before, to: after, event: event.id });
  }
  for (const window of windows.slice(1)) {
    const hasExit = scopes.eventsIn(window).some((event) => scopes.isExit(event));
    if (!hasExit) transitions.push({ from: hubOf(window), to: hubOf(scopes.below(window)) });
  }
  return { initial: hubOf(MAIN_WINDOW), states, transitions };
}
