import type { BuiltInName, PropertySettings } from '../model/check.ts';
import type { EventId } from '../model/event.ts';
import { exclusionTest } from '../model/exclusions.ts';

/** What an event is to a property. `save-and-open` has three, which a design names in this order. */
export type Part = Exclude<BuiltInName, 'save-and-open'> | 'save-as' | 'new' | 'open';
export type Recognise = (part: Part, id: EventId) => boolean;

const FILE_PARTS: Part[] = ['save-as', 'new', 'open'];

/** An id keeps the words that its widget had when first seen. */
const USUAL_IDS: Record<Part, RegExp> = {
  undo: /(^|\/)((can.t )?undo|rückgängig|deshacer|desfazer)$/i,
  redo: /(^|\/)((can.t )?redo|wiederholen|wiederherstellen|rehacer|refazer)$/i,
  cancel: /\/(cancel|abbrechen|cancelar|annuler)$/i,
  toggle: /^(view|ansicht|ver|affichage)\//i,
  'save-as': /^file\/save( as)?$/i,
  new: /^file\/new$/i,
  open: /^file\/open$/i,
  leak: /./,
};

/** Tells the events of the built-in properties by the design's names for them, or else by their usual words. */
export function recogniser(settings: PropertySettings): Recognise {
  const named = new Map<string, (id: EventId) => boolean>();
  for (const [name, events] of Object.entries(settings)) {
    if (!events) continue;
    if (name !== 'save-and-open') named.set(name, exclusionTest(events));
    else FILE_PARTS.forEach((part, index) => named.set(part, exclusionTest(events.slice(index, index + 1))));
  }
  return (part, id) => named.get(part)?.(id) ?? USUAL_IDS[part].test(id);
}
