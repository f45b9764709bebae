import type { Automaton } from '../../../src-main/strategies/context-automaton.ts';
import type { ModelIndex } from '../model-index.ts';
import type { Group } from './grouped-graph.ts';

/** Merges the states of events that have the same context and lead to the same window. */
export function groupStates({ initial, states, transitions }: Automaton, index: ModelIndex): Group[] {
  const leaving = Map.groupBy(transitions, ({ from }) => from);
  const stateOf = new Map(states.map((state) => [state.id, state]));
  const groups: Group[] = [];
  const byKey = new Map<string, number>();
  const hubs = new Map<string, number>();

  /** Finds or makes a group, with an edge to it. */
  const reach = (
    from: number,
    key: string,
    group: Pick<Group, 'title' | 'kind'> & { events?: string[] },
  ): number => {
    const to = byKey.get(key) ?? groups.push({ events: [], ...group, parent: from, next: [] }) - 1;
    byKey.set(key, to);
    if (!groups[from]?.next.includes(to)) groups[from]?.next.push(to);
    return to;
  };
  const reachHub = (from: number, hub: string) => {
    hubs.set(hub, reach(from, hub, { title: index.titleOf(stateOf.get(hub)?.window ?? ''), kind: 'window' }));
  };

  reachHub(-1, initial);
  for (const [hub, hubGroup] of hubs) {
    const choices = leaving.get(hub) ?? [];
    const contexts = Map.groupBy(choices, ({ to }) => to);
    const befores = [...contexts.keys()].filter((id) => stateOf.get(id)?.kind === 'before');
    const beforeOf = new Map(befores.map((before) => [leaving.get(before)?.[0]?.to, before]));
    for (const { to, event } of choices) {
      if (event === undefined) reachHub(hubGroup, to);
      if (event === undefined || stateOf.get(to)?.kind !== 'after') continue;
      const context = (contexts.get(beforeOf.get(to) ?? '') ?? [])
        .flatMap((choice) => choice.event ?? [])
        .sort();
      const landing = leaving.get(to)?.[0]?.to ?? hub;
      const key = JSON.stringify([hub, context]);
      const from =
        context.length > 0
          ? reach(hubGroup, key, { title: event, kind: 'context', events: context })
          : hubGroup;
      const after = reach(from, key + landing, { title: event, kind: 'events' });
      groups[after]?.events.push(event);
      reach(hubGroup, key + landing, { title: event, kind: 'events' });
      reachHub(after, landing);
    }
  }
  return groups.map((group) =>
    group.kind === 'events' && group.events.length > 1 ? { ...group, title: `${group.title}, …` } : group,
  );
}
