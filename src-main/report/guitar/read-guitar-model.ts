import type { EventDescription, EventId, GuiEvent, Model } from '../../model/event.ts';
import { UserError } from '../../model/user-error.ts';
import type { Role } from '../../model/widget.ts';
import { matchEvent } from './match-event.ts';
import { type GuitarEvent, readFlow } from './read-flow.ts';
import { type GuitarWidget, readStructure } from './read-structure.ts';
import type { XmlFile } from './read-xml.ts';

/** A model that GUITAR ripped, with the ids that its tests must use. */
export interface GuitarModel {
  model: Model;
  /** `id` is absent for the menu bar, which only GUITAR counts as an event. */
  events: (GuitarEvent & { id?: EventId })[];
}

const ROLES: [RegExp, Role][] = [
  [/CheckBox|Toggle/, 'check-box'],
  [/Radio/, 'radio'],
  [/ComboBox/, 'combo-box'],
  [/Tabbed/, 'tab'],
  [/List/, 'list'],
  [/Tree/, 'tree'],
  [/Table/, 'table'],
  [/Slider/, 'slider'],
  [/Spinner/, 'spinner'],
  [/TextArea|TextPane|EditorPane/, 'text-area'],
];

/** Given the model that Rummage explored of the same program, events take the ids that they have there. */
export function readGuitarModel(gui: XmlFile, efg: XmlFile, explored?: Model): GuitarModel {
  const { windows, widgets } = readStructure(gui);
  const flow = readFlow(efg);
  const imported = new Map<GuitarEvent, GuiEvent>();
  const taken = new Set<EventId>();
  for (const event of flow) {
    const widget = widgets.get(event.widgetId);
    if (!widget) {
      throw new UserError(
        `${efg.name} names the widget ${event.widgetId}, which ${gui.name} does not have.`,
        'Give the two files of one rip.',
      );
    }
    if (widget.type.endsWith('MenuBar')) continue;
    const description = describe(event, widget);
    const wanted = matchEvent(description, event.listeners, explored?.events ?? [])?.id ?? description.id;
    let id = wanted;
    for (let number = 2; taken.has(id); number++) id = `${wanted} ${number}`;
    taken.add(id);
    const unknown = { performed: false, quits: false, reach: [], reveals: [], enables: [], changes: [] };
    imported.set(event, { ...description, ...unknown, id, kind: event.kind, startsEnabled: widget.enabled });
  }
  for (const [{ reach }, event] of imported) {
    const openers = reach.flatMap((opener) => imported.get(opener) ?? []);
    event.reach = openers.map(({ id }) => ({ event: id }));
    openers.at(-1)?.reveals.push(event.id);
  }
  return {
    // GUITAR sees no canvases, key bindings or context menus.
    model: { windows, events: [...imported.values()], complete: false },
    events: flow.map((event) => ({ ...event, id: imported.get(event)?.id })),
  };
}

function describe({ action, kind }: GuitarEvent, widget: GuitarWidget): EventDescription {
  const gesture = gestureOf(action);
  const ordinary = gesture === 'type' ? 'text-field' : 'button';
  const menuRole = kind === 'menu' ? 'menu' : 'menu-item';
  const role =
    widget.place === 'menu' ? menuRole : (ROLES.find(([type]) => type.test(widget.type))?.[1] ?? ordinary);
  const label = widget.label || role.replace('-', ' ');
  return {
    id: [...widget.scope, label, ...(gesture === 'click' ? [] : [gesture])].join('/'),
    label,
    gesture,
    role,
    window: widget.window,
    bounds: widget.bounds,
  };
}

function gestureOf(action: string): EventDescription['gesture'] {
  if (action.includes('EditableText')) return 'type';
  if (action.includes('Selection')) return 'select';
  return action.includes('Value') ? 'slide' : 'click';
}
