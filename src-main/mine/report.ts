import type { SourcePlace } from '../model/handler.ts';
import { Contexts } from './handlers/context.ts';
import { groupHandlers } from './handlers/group-handlers.ts';
import { attach, type Trigger } from './handlers/trigger.ts';
import type { ListenerCode, Part, Test } from './listeners/listener-code.ts';
import type { MinedHandler, MinedReport, MinedSource } from './mined-source.ts';
import { CALLBACK_KINDS, isPushed } from './swing.ts';
import type { MinedWidget } from './wiring/mined-widget.ts';

type Mined = Pick<MinedSource, 'listeners' | 'routines' | 'widgets'>;

interface NamedTrigger extends Trigger {
  name: string;
  widget?: MinedWidget;
  /** Where its listener is added. */
  place?: SourcePlace;
}

const CALLBACKS = [...CALLBACK_KINDS.keys()];
const KINDS = [...new Set(CALLBACK_KINDS.values())];

/** One event for each kind of listener on the widget. One that has none can still be another's context. */
function triggersOf(widget: MinedWidget, index: number, codes: ListenerCode[]): NamedTrigger[] {
  const kinds = KINDS.filter((kind) => widget.listeners.some((listener) => listener.kind === kind));
  return (kinds.length > 0 ? kinds : ['action']).map((kind, rank) => {
    const listeners = widget.listeners.filter((listener) => listener.kind === kind);
    return {
      ...{ widget, label: widget.label, command: widget.command, holders: widget.holders },
      event: `${index} ${kind}`,
      name: rank === 0 ? widget.name : `${widget.name} (${kind})`,
      place: listeners[0]?.place,
      role: kind === 'action' ? widget.role : kind,
      circle: '',
      inField: widget.holders.some((holder) => !holder.includes('#')),
      readThrough: rank === 0 && !isPushed(widget.role) ? [...widget.holders, ...widget.collections] : [],
      listeners: listeners.map((listener) => attach(listener, codes)),
      callbacks: CALLBACKS,
    };
  });
}

function commandsIn(part: Part | Test | undefined): string[] {
  switch (part?.kind) {
    case 'block':
      return part.parts.flatMap(commandsIn);
    case 'choice':
      return [part.test, part.then, part.otherwise].flatMap(commandsIn);
    case 'all':
    case 'any':
      return part.tests.flatMap(commandsIn);
    case 'not':
      return commandsIn(part.test);
    case 'command':
      return [part.text];
    default:
      return [];
  }
}

/** Action handlers whose widget could not be traced go by their commands, or else by their class. */
function untracedTriggers({ listeners, widgets }: Mined): NamedTrigger[] {
  const uses = widgets.flatMap((widget) =>
    widget.listeners.map(({ code }) => ({ code, command: widget.command })),
  );
  const usesByCode = Map.groupBy(uses, (use) => use.code);
  return listeners.flatMap((code, index) => {
    const body = code.callbacks.find(({ name }) => name === 'actionPerformed')?.body;
    const traced = new Set(usesByCode.get(index)?.map((use) => use.command));
    if (!body || (traced.size > 0 && !traced.has(undefined))) return [];
    const commands = [...new Set(commandsIn(body)).difference(traced)];
    return (commands.length > 0 || traced.size > 0 ? commands : [undefined]).map((command) => ({
      ...{
        command,
        role: 'button',
        circle: '',
        inField: false,
        holders: [],
        readThrough: [],
        callbacks: CALLBACKS,
      },
      event: `${code.type} ${index} ${command ?? ''}`,
      name: command ?? code.type.replace(/^.*\./, ''),
      listeners: [{ kind: 'action', code, delegates: [], state: `${code.type} ${index}`, stock: false }],
    }));
  });
}

/** Shared handlers, their contexts and dead widgets, from the source alone. */
export function reportOn(mined: Mined): Pick<MinedReport, 'handlers' | 'counts' | 'dead'> {
  const widgets = mined.widgets.filter((widget) => widget.role !== 'timer');
  const triggers = [
    ...widgets.flatMap((each, index) => triggersOf(each, index, mined.listeners)),
    ...untracedTriggers(mined),
  ];
  const byEvent = new Map(triggers.map((trigger) => [trigger.event, trigger]));
  const nameOf = (event: string) => byEvent.get(event)?.name ?? event;
  const groups = groupHandlers(triggers);
  const contexts = new Contexts(groups, triggers, mined.routines);
  const handlers = groups.flatMap((group): MinedHandler[] => {
    const members = group.triggers.flatMap(({ event }) => byEvent.get(event) ?? []);
    const added = members[0]?.place;
    const span = group.fragments[0]?.span ?? (added && { ...added, endLine: added.line });
    const evidence = contexts.of(group).map((link) => ({ ...link, event: nameOf(link.event) }));
    const keys = members.flatMap(({ widget }) => widget?.stroke ?? []);
    const context = [...new Set(evidence.map((link) => link.event))];
    return span
      ? [
          {
            events: members.map(({ name }) => name),
            context,
            ...span,
            own: group.fragments.length > 0,
            keys: [...new Set(keys)],
            evidence,
          },
        ]
      : [];
  });
  const live = new Set(
    groups.flatMap((group) => group.triggers.map(({ event }) => byEvent.get(event)?.widget)),
  );
  const dead = widgets
    .filter(
      (widget) =>
        isPushed(widget.role) && !live.has(widget) && !(widget.escaped && widget.listeners.length === 0),
    )
    .map(({ name, place }) => ({ name, ...place }));
  const byPlace = (a: SourcePlace, b: SourcePlace) => a.file.localeCompare(b.file, 'en') || a.line - b.line;
  return {
    handlers: handlers.sort(byPlace),
    counts: {
      widgets: widgets.filter((widget) => widget.role !== 'key').length,
      handlers: handlers.length,
      shared: handlers.filter((handler) => handler.events.length > 1).length,
      contextSensitive: handlers.filter((handler) => handler.context.length > 0).length,
      dead: dead.length,
    },
    dead: dead.sort(byPlace),
  };
}
