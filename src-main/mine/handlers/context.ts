import type { ContextLink } from '../../model/handler.ts';
import { firstOfEach } from '../first-of-each.ts';
import { DEEPEST_CALL, type Routine } from '../listeners/listener-code.ts';
import { memoize } from '../memoize.ts';
import type { Handler } from './group-handlers.ts';
import type { Trigger } from './trigger.ts';

const MOST_ROUTINES = 200;
const MOST_CONTEXT_EVENTS = 32;
const MOST_CONSTANTS = 24;

/** A routine, and how many calls away from the handler it is. */
interface Reached {
  routine: Routine;
  depth: number;
}

/** Handlers that run the same statements, if on different values. */
interface Code {
  triggers: Trigger[];
  /** Nearest first. */
  reached: Reached[];
}

function statementsOf({ fragments }: Handler): number[] {
  return fragments.flatMap(({ statements }) => statements.map(({ routine }) => routine));
}

function reachedFrom(statements: number[], routines: Routine[]): Reached[] {
  const depths = new Map(statements.map((index) => [index, 0]));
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

/** Finds, for each handler, the events that can change the path that it takes. */
export class Contexts {
  readonly #codes = new Map<Handler, Code>();
  readonly #widgets: Map<string, { trigger: Trigger }[]>;
  readonly #writers: Map<string, { code: Code; depth: number }[]>;

  constructor(handlers: Handler[], triggers: Trigger[], routines: Routine[]) {
    const writes = [...Map.groupBy(handlers, (each) => statementsOf(each).join()).values()].flatMap(
      (alike) => {
        const reached = reachedFrom(alike.slice(0, 1).flatMap(statementsOf), routines);
        const code = { triggers: alike.flatMap((handler) => handler.triggers), reached };
        for (const handler of alike) this.#codes.set(handler, code);
        const all = reached.flatMap(({ routine, depth }) =>
          routine.writes.map((variable) => ({ code, variable, depth })),
        );
        return firstOfEach(all, (write) => write.variable);
      },
    );
    this.#writers = Map.groupBy(
      writes.sort((a, b) => a.depth - b.depth),
      (write) => write.variable,
    );
    const readable = triggers.flatMap((trigger) =>
      trigger.readThrough.map((variable) => ({ trigger, variable })),
    );
    this.#widgets = Map.groupBy(readable, (each) => each.variable);
  }

  /** One link for each event, the most direct first. */
  of(handler: Handler): ContextLink[] {
    const code = this.#codes.get(handler);
    const isOther = (link: ContextLink) => !handler.triggers.some(({ event }) => event === link.event);
    return code ? this.#linksOf(code).filter(isOther).slice(0, MOST_CONTEXT_EVENTS) : [];
  }

  /** The literals that handlers which take input compare values with, the most direct first. */
  constants(): string[] {
    const reached = [...new Set(this.#codes.values())]
      .filter((code) => code.reached.some(({ routine, depth }) => routine.takesInput && depth <= 1))
      .flatMap((code) => code.reached)
      .sort((a, b) => a.depth - b.depth);
    return [...new Set(reached.flatMap(({ routine }) => routine.constants))].slice(0, MOST_CONSTANTS);
  }

  readonly #linksOf = memoize((code: Code): ContextLink[] => {
    const tests = code.reached.flatMap(({ routine, depth }) =>
      routine.tests.map((test) => ({ ...test, depth })),
    );
    const links = firstOfEach(tests, (test) => test.variable).flatMap(
      ({ file, line, variable, isWidget, depth }) => {
        const field = variable.replace(/#\d+/, '');
        const link = ({ event }: Trigger, through: ContextLink['through'], distance: number) => ({
          distance,
          link: { event, through, field, file, line },
        });
        const few = <Item>(items: Item[] | undefined) => items?.slice(0, MOST_CONTEXT_EVENTS + 1) ?? [];
        // Events that only pass through one dispatcher would otherwise all be context for each other.
        const writers = few(this.#writers.get(variable)).filter(
          (each) => each.code !== code || Math.max(depth, each.depth) <= 1,
        );
        return [
          ...few(this.#widgets.get(variable)).map(({ trigger }) => link(trigger, 'widget', depth)),
          ...writers.flatMap((writer) =>
            few(writer.code.triggers).map((each) =>
              link(each, isWidget ? 'widget' : 'field', depth + writer.depth),
            ),
          ),
        ];
      },
    );
    return firstOfEach(
      links.sort((a, b) => a.distance - b.distance).map((each) => each.link),
      (link) => link.event,
    );
  });
}
