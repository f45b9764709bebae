import { posix } from 'node:path';
import type { JavaProgram } from '../java/java-program.ts';
import type { Syntax } from '../java/syntax.ts';
import type { ListenerCatalog } from '../listeners/listener-catalog.ts';
import { memoize } from '../memoize.ts';
import { isPushed, WIDGET_ROLES } from '../swing.ts';
import { Builders } from './builders.ts';
import { stateOf } from './listener-state.ts';
import { Machine } from './machine.ts';
import type { MinedListener, MinedWidget } from './mined-widget.ts';
import { strokeOf } from './stroke.ts';
import { asThing, isThing, outlineOf, wordsOf, type Thing, type Value } from './thing.ts';

function buildWidgets(program: JavaProgram, bundles: Map<string, string>): Thing[] {
  const builders = new Builders(program);
  const machine = new Machine(program, bundles, builders);
  const ordered = builders.callersFirst();
  for (const callable of ordered) if (!machine.hasVisited(callable)) machine.start(callable);
  for (const callable of ordered) {
    if (builders.sites.get(callable)?.some((site) => !machine.hasVisited(site))) machine.start(callable);
  }
  machine.swing.finishKeyMaps();
  return [...machine.swing.widgets];
}

function siteOf(widget: Thing): Syntax | undefined {
  return widget.site ?? widget.registrations?.[0]?.site;
}

/** Code that is reached in two ways runs twice and makes its widgets twice. They have the same outline. */
function outlineOfWidget(widget: Thing): string {
  const [holder] = widget.holders ?? [];
  const field = [...(widget.holders ?? [])].find((each) => each.owner);
  const settings = [...(widget.properties ?? [])].filter(([, value]) => !(isThing(value) && value.whole));
  return [
    `${siteOf(widget)?.file.path ?? ''}@${siteOf(widget)?.start ?? 0} ${holder?.id ?? ''} ${field?.id ?? ''}`,
    ...settings
      .filter(([name]) => /Text|Command|Icon|Name|ground|Accel/.test(name))
      .map(([, value]) => outlineOf(value)),
    ...(widget.registrations ?? []).map(({ listener }) => outlineOf(listener, listener.role ? 0 : 2)),
  ].join(' ');
}

function textOf(value: Value | undefined): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

function iconNameOf(icon: Value | undefined): string | undefined {
  if (typeof icon === 'string') return posix.parse(icon).name;
  return (isThing(icon) && icon.made?.map(iconNameOf).find(Boolean)) || undefined;
}

function describe(widget: Thing, site: Syntax, listeners: MinedListener[]): MinedWidget {
  const action = asThing(widget.get('Action'));
  const holders = [...(widget.holders ?? [])];
  const text = wordsOf(widget.get('Text')) ? widget.get('Text') : action.get('NAME');
  const command = widget.get('ActionCommand') ?? action.get('ACTION_COMMAND_KEY');
  const stroke = strokeOf(widget.get('Accelerator') ?? action.get('ACCELERATOR_KEY'));
  const field = holders.find((holder) => holder.owner);
  const names = [
    widget.role === 'key' && stroke,
    textOf(text),
    wordsOf(command),
    wordsOf(widget.get('ToolTipText') ?? action.get('SHORT_DESCRIPTION')),
    field?.name,
    wordsOf(text),
    iconNameOf(widget.get('Icon') ?? widget.get('Text')),
    widget.own?.simpleName,
    holders[0]?.name,
    widget.site ? widget.type : site.child('object')?.text,
  ];
  return {
    name: names.find(Boolean) || 'widget',
    role: widget.role ?? WIDGET_ROLES.get(widget.type ?? '') ?? 'surface',
    place: site.place,
    label: textOf(text),
    command: textOf(command ?? (widget.role === 'key' ? undefined : text)),
    stroke,
    holders: holders.map(({ id }) => id),
    collections: (widget.collections ?? []).flatMap((each) => [...(each.holders ?? [])].map(({ id }) => id)),
    listeners,
    escaped: widget.escaped ?? false,
  };
}

/** Every widget and key binding that the source makes or listens to. */
export function findWidgets(
  program: JavaProgram,
  bundles: Map<string, string>,
  catalog: ListenerCatalog,
): MinedWidget[] {
  const things = buildWidgets(program, bundles);
  const state = memoize((listener: Thing) => stateOf(listener, program));
  const codeOf = (value: Value) =>
    isThing(value) ? catalog.indexOf(value.code ?? value.own?.node) : undefined;
  // A listener added to a button that could not be traced may belong to any button of that file.
  const blindFiles = new Set(
    things
      .filter((each) => !each.site && each.registrations?.some(({ kind }) => kind === 'action'))
      .map((each) => siteOf(each)?.file),
  );
  const distinct = Map.groupBy(things, outlineOfWidget).values();
  return [...distinct].flatMap(([widget]) => {
    const site = widget && siteOf(widget);
    if (!widget || !site || (widget.role === 'surface' && !widget.registrations)) return [];
    widget.escaped ||= isPushed(widget.role ?? '') && blindFiles.has(site.file);
    const listeners = (widget.registrations ?? []).map(({ kind, listener, site }) => ({
      kind,
      code: codeOf(listener),
      delegates: [...((!listener.role && listener.variables?.values()) || [])].flatMap((value) =>
        isThing(value) && value.code ? (codeOf(value) ?? []) : [],
      ),
      state: state(listener),
      stock: listener.site !== undefined && !listener.own && !listener.code,
      place: site.place,
    }));
    return [describe(widget, site, listeners)];
  });
}
