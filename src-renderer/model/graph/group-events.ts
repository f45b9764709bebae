import { type EventId, type GuiEvent, MAIN_WINDOW } from '../../../src-main/model/event.ts';
import type { EventGraph } from '../../../src-main/model/graphs.ts';
import type { ModelIndex } from '../model-index.ts';
import type { Group } from './grouped-graph.ts';

/** One group for the events that come on screen together: a window's, a menu's or a tab's. */
export function groupEvents(graph: EventGraph, index: ModelIndex): Group[] {
  const events = graph.events
    .flatMap((id) => index.get(id) ?? [])
    .sort((a, b) => a.reach.length - b.reach.length);
  const groups: Group[] = [
    { title: index.titleOf(MAIN_WINDOW), kind: 'window', events: [], parent: -1, next: [] },
  ];
  const byOpener = new Map<EventId | undefined, number>([[undefined, 0]]);
  const groupOf = new Map<EventId, number>();
  for (const event of events) {
    const openers = event.reach.map((step) => step.event);
    if (!byOpener.has(openers.at(-1))) {
      const parent = byOpener.get(openers.findLast((id) => byOpener.has(id))) ?? 0;
      byOpener.set(openers.at(-1), groups.length);
      groups.push({ ...heading(event, index), events: [], parent, next: [] });
    }
    const group = byOpener.get(openers.at(-1)) ?? 0;
    groups[group]?.events.push(event.id);
    groupOf.set(event.id, group);
  }
  for (const group of groups) {
    const next = new Set<number>();
    for (const id of group.events)
      for (const follower of graph.follows(id)) next.add(groupOf.get(follower) ?? 0);
    group.next = [...next];
  }
  return groups;
}

function heading(member: GuiEvent, index: ModelIndex): Pick<Group, 'title' | 'kind'> {
  const openerId = member.reach.at(-1)?.event ?? '';
  const opener = index.get(openerId);
  if (!opener) return { title: `After ${openerId}`, kind: 'events' };
  if (opener.window !== member.window) return { title: index.titleOf(member.window), kind: 'window' };
  if (opener.kind === 'menu')
    return { title: opener.role === 'menu' ? opener.label : 'Context menu', kind: 'menu' };
  return { title: opener.role === 'tab' ? opener.label : `After ${opener.id}`, kind: 'events' };
}
