import type { ContextLink } from '../../model/handler.ts';
import { DEEPEST_CALL, type Routine } from '../listeners/listener-code.ts';
import { memoize } from '../memoize.ts';
import type { Handler, Trigger } from './group-handlers.ts';

const MOST_ROUTINES = 200;
const MOST_CONTEXT_EVENTS = 32;
const MOST_CONSTANTS = 24;

interface Reached {
  routine: Routine;
  /** How many calls away from the handler. */
  depth: number;
}

/** A handler's own statements and what they call, nearest first. */
function reachedBy({ fragments }: Handler, routines: Routine[]): Reached[] {
  const depths = new Map(
    fragments.flatMap(({ statements }) => statements.map(({ routine }) => [routine, 0])),
  );
  const limit = depths.size + MOST_ROUTINES;
  const reached: Reached[] = [];
  for (const [index, depth] of depths) {
    const routine = routines[index];
    if (!routine) continue;
    reached.push({ routine, depth });
    for (const callee of depth < DEEPEST_CALL ? routine.calls : []) {
      if (!depths.has(callee) && depths.size < limit) depths.set(callee, depth + 1);
    }
  }
  return reached;
}

function codeOf({ fragments }: Handler): string {
  return fragments.map((fragment) => fragment.meaning).join();
}

/** Finds, for each handler, the events that can change the path that it takes. */
export class Contexts {
  readonly #reached: (handler: Handler) => Reached[];
  readonly #handlers: Handler[];
  readonly #widgets: Map<string, { trigger: Trigger }[]>;
  readonly #writers: Map<string, { handler: Handler; depth: number }[]>;

  constructor(handlers: Handler[], triggers: Trigger[], routines: Routine[]) {
    this.#handlers = handlers;
    this.#reached = memoize((handler: Handler) => reachedBy(handler, routines));
    const readable = triggers.flatMap((trigger) =>
      trigger.readThrough.map((variable) => ({ trigger, variable })),
    );
    this.#widgets = Map.groupBy(readable, (each) => each.variable);
    const writes = handlers.flatMap((handler) => {
      const all = this.#reached(handler).flatMap(({ routine, depth }) =>
        routine.writes.map((id) => [id, depth] as const),
      );
      return [...new Map(all.reverse())].map(([variable, depth]) => ({ handler, variable, depth }));
    });
    this.#writers = Map.groupBy(
      writes.sort((a, b) => a.depth - b.depth),
      (each) => each.variable,
    );
  }

  /** One link for each event, the most direct first. */
  of(handler: Handler): ContextLink[] {
    const candidates = this.#reached(handler).flatMap(({ routine, depth }) =>
      routine.tests.flatMap(({ file, line, variable, isWidget }) => {
        const field = variable.replace(/#\d+/, '');
        const link = ({ event }: Trigger, through: ContextLink['through'], distance: number) => ({
          distance,
          link: { event, through, field, file, line },
        });
        const widgets = this.#widgets.get(variable)?.slice(0, MOST_CONTEXT_EVENTS) ?? [];
        return [
          ...widgets.map(({ trigger }) => link(trigger, 'widget', depth)),
          ...this.#writersOf(variable, handler, depth).flatMap((writer) =>
            writer.handler.triggers.map((each) =>
              link(each, isWidget ? 'widget' : 'field', depth + writer.depth),
            ),
          ),
        ];
      }),
    );
    const own = new Set(handler.triggers.map((trigger) => trigger.event));
    const links = candidates.sort((a, b) => a.distance - b.distance).map((each) => each.link);
    const byEvent = Map.groupBy(
      links.filter(({ event }) => !own.has(event)),
      (link) => link.event,
    );
    return [...byEvent.values()].slice(0, MOST_CONTEXT_EVENTS).flatMap((each) => each.slice(0, 1));
  }

  /** The literals that handlers which take input compare values with, the most direct first. */
  constants(): string[] {
    const reached = this.#handlers
      .map(this.#reached)
      .filter((each) => each.some(({ routine, depth }) => routine.takesInput && depth <= 1))
      .flat()
      .sort((a, b) => a.depth - b.depth);
    return [...new Set(reached.flatMap(({ routine }) => routine.constants))].slice(0, MOST_CONSTANTS);
  }

  /** Events that only pass through one dispatcher would otherwise all be context for each other. */
  #writersOf(variable: string, reader: Handler, depth: number): { handler: Handler; depth: number }[] {
    const writers = this.#writers.get(variable)?.slice(0, MOST_CONTEXT_EVENTS) ?? [];
    return writers.filter(
      (writer) => Math.max(depth, writer.depth) <= 1 || codeOf(writer.handler) !== codeOf(reader),
    );
  }
}
