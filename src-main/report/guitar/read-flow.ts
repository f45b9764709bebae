import type { EventKind } from '../../model/event.ts';
import { UserError } from '../../model/user-error.ts';
import { readXml, type XmlFile } from './read-xml.ts';

export interface GuitarEvent {
  eventId: string;
  widgetId: string;
  kind: EventKind;
  /** The class that GUITAR performs it with. */
  action: string;
  listeners: string[];
  /** The events that bring it on screen, from the start. */
  reach: GuitarEvent[];
}

/** The misspellings are GUITAR's. */
const KINDS = new Map<string | undefined, EventKind>([
  ['EXPAND', 'menu'],
  ['TERMINAL', 'terminal'],
  ['RESTRICED FOCUS', 'opens-modal'],
  ['UNRESTRICED FOCUS', 'opens-modeless'],
]);
const OPENS = '2';

/** Reads an `.EFG` file. */
export function readFlow(file: XmlFile): GuitarEvent[] {
  const root = readXml(file, 'EFG');
  const events = (root.first('Events')?.all('Event') ?? []).map((element): GuitarEvent => ({
    eventId: element.text('EventId') ?? '',
    widgetId: element.text('WidgetId') ?? '',
    kind: KINDS.get(element.text('Type')) ?? 'system',
    action: element.text('Action') ?? '',
    listeners: element.texts.get('Listeners') ?? [],
    reach: [],
  }));
  const rows = (root.first('EventGraph')?.all('Row') ?? []).map((row) => row.texts.get('E') ?? []);
  if (rows.length !== events.length || rows.some((row) => row.length !== events.length)) {
    throw new UserError(
      `${file.name} lists ${events.length} events, but its matrix is not ${events.length} by ${events.length}.`,
      'Make the file again with GUITAR.',
    );
  }
  const opens = new Map(
    events.map((event, from) => [event, events.filter((_, to) => rows[from]?.[to]?.trim() === OPENS)]),
  );

  // GUITAR marks even the items of closed menus as initial, so start from what nothing opens.
  const opened = new Set([...opens.values()].flat());
  const reached = new Set(events.filter((event) => !opened.has(event)));
  for (const opener of reached) {
    for (const event of opens.get(opener) ?? []) {
      if (reached.has(event)) continue;
      event.reach = [...opener.reach, opener];
      reached.add(event);
    }
  }
  return events;
}
