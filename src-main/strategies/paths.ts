import type { AbstractEvent } from '../model/partition.ts';
import type { EventId } from '../model/event.ts';
import type { EventGraph } from '../model/graphs.ts';
import type { Random } from '../model/random.ts';
import type { Rule } from '../model/rule.ts';
import { RuleChecker } from '../plan/legality.ts';
import { interleaved } from './sources/listed.ts';

/**
 * Every legal path of the interaction graph that has `length` of the given events, made as it is read.
 * Branches take turns, so that a run which is cut short has not spent all its time on one first event.
 */
export function paths(
  events: AbstractEvent[],
  length: number,
  { graph, rules, random }: { graph: EventGraph; rules: Rule[]; random: Random },
): Iterable<AbstractEvent[]> {
  const inGraph = new Set(graph.events);
  const successors = new Map<AbstractEvent, AbstractEvent[]>();

  function after(event: AbstractEvent): AbstractEvent[] {
    const last = event.steps.at(-1)?.event ?? '';
    // A tester may put an event that only opens a window in a partition. The graph says nothing of those.
    const follows = inGraph.has(last) ? new Set<EventId>(graph.follows(last)) : inGraph;
    const isEdge = ({ steps: [first] }: AbstractEvent) =>
      follows.size > 0 && (!first || follows.has(first.event) || !inGraph.has(first.event));
    return events.filter(isEdge);
  }

  function* from(
    path: AbstractEvent[],
    before: RuleChecker,
    event: AbstractEvent,
  ): Generator<AbstractEvent[]> {
    const checker = before.after(event);
    if (!checker) return;
    const longer = [...path, event];
    if (longer.length === length) {
      yield longer;
      return;
    }
    const next = successors.get(event) ?? after(event);
    successors.set(event, next);
    for (const successor of random.shuffled(next)) yield* from(longer, checker, successor);
  }

  return interleaved(random.shuffled(events).map((event) => from([], new RuleChecker(rules), event)));
}
