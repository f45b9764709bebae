import { posix } from 'node:path';
import { elementId } from '../java/java-class.ts';
import type { JavaProgram } from '../java/java-program.ts';
import type { Syntax } from '../java/syntax.ts';
import type { ListenerCatalog } from '../listeners/listener-catalog.ts';
import { isPushed, WIDGET_ROLES } from '../swing.ts';
import { buildWidgets, siteOf } from './build-widgets.ts';
import { stateReader } from './listener-state.ts';
import type { MinedListener, MinedWidget } from './mined-widget.ts';
import { strokeOf } from './stroke.ts';
import { asThing, isThing, wordsOf, type Thing, type Value } from './thing.ts';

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
  const text =
    widget.role === 'input'
      ? undefined
      : wordsOf(widget.get('Text'))
        ? widget.get('Text')
        : action.get('NAME');
  const command = widget.get('ActionCommand') ?? action.get('ACTION_COMMAND_KEY');
  const stroke = strokeOf(widget.get('Accelerator') ?? action.get('ACCELERATOR_KEY'));
  const collections = (widget.collections ?? []).flatMap(({ list, index }) =>
    [...(list.holders ?? [])].map((holder) => ({ holder, index })),
  );
  const field = holders.find((holder) => holder.owner);
  const names = [
    widget.role === 'key' && stroke,
    textOf(text),
    wordsOf(command),
    wordsOf(widget.get('ToolTipText') ?? action.get('SHORT_DESCRIPTION')),
    field?.name,
    wordsOf(text),
    iconNameOf(widget.get('Icon') ?? widget.get('Text')),
    wordsOf(widget.get('Name') ?? asThing(widget.get('AccessibleContext')).get('AccessibleName')),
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
    holders: [
      ...holders.map(({ id }) => id),
      ...collections.map(({ holder, index }) => elementId(holder, index)),
    ],
    collections: collections.map(({ holder }) => holder.id),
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
  const state = stateReader(program);
  const codeOf = (value: Value) =>
    isThing(value) ? catalog.indexOf(value.code ?? value.own?.node) : undefined;
  // A listener added to a button that could not be traced may belong to any button of that file.
  const blindFiles = new Set(
    things
      .filter((each) => !each.site && each.registrations?.some(({ kind }) => kind === 'action'))
      .map((each) => siteOf(each)?.file),
  );
  return things.flatMap((widget) => {
    const site = siteOf(widget);
    if (!site) return [];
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
