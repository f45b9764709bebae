import type { Model } from '../model/event.ts';
import type { HandlerMap, SourcePlace } from '../model/handler.ts';
import { Contexts } from './handlers/context.ts';
import { groupHandlers } from './handlers/group-handlers.ts';
import { observedTriggers } from './handlers/observed-triggers.ts';
import { WidgetMatcher } from './handlers/widget-matcher.ts';
import type { MinedSource } from './mined-source.ts';

/** Which explored events do the same thing and, given the source, with what code and in what context. */
export function joinHandlers(mined: MinedSource | undefined, model: Model): HandlerMap {
  const triggers = observedTriggers(model.events, new WidgetMatcher(mined ?? { listeners: [], widgets: [] }));
  const groups = groupHandlers(triggers);
  const contexts = new Contexts(groups, triggers, mined?.routines ?? []);
  const placeOf = ({ file, line }: SourcePlace) => `${file}:${line}`;
  const joined = new Set(groups.flatMap((group) => group.fragments.map(({ span }) => placeOf(span))));
  return {
    handlers: groups
      .filter((group) => group.fragments.length > 0 || group.triggers.length > 1)
      .map((group) => ({
        events: group.triggers.map((trigger) => trigger.event),
        ...(group.fragments[0] && { source: group.fragments[0].span }),
        context: contexts.of(group),
      })),
    constants: contexts.constants(),
    unjoinedEvents: triggers
      .filter(({ listeners }) => mined && listeners.some(({ stock, code }) => !stock && !code))
      .map((trigger) => trigger.event),
    unjoinedHandlers: (mined?.report.handlers ?? [])
      .filter((handler) => handler.own && !joined.has(placeOf(handler)))
      .map(({ events, file, line }) => ({ name: events.join(', '), file, line })),
  };
}
