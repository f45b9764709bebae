import type { Step } from '../../model/event.ts';
import { UserError } from '../../model/user-error.ts';
import { html as xml } from '../html/markup.ts';
import type { GuitarModel } from './read-guitar-model.ts';
import { readXml, type XmlFile } from './read-xml.ts';

/** Reads a `.tst` file. Its reaching steps are dropped, since the executor finds its own way. */
export function readGuitarTest(file: XmlFile, { model, events }: GuitarModel): Step[] {
  const byGuitarId = new Map(events.map((event) => [event.eventId, event]));
  const typed = new Set(model.events.filter(({ gesture }) => gesture === 'type').map(({ id }) => id));
  return readXml(file, 'TestCase')
    .all('Step')
    .flatMap((step, index): Step[] => {
      const eventId = step.text('EventId') ?? '';
      const event = byGuitarId.get(eventId);
      if (!event) {
        throw new UserError(
          `Step ${index + 1} of ${file.name} names the event "${eventId}", which the .EFG file does not have.`,
          'Give the .GUI and .EFG files that the test was made from.',
        );
      }
      if (event.id === undefined || step.text('ReachingStep') === 'true') return [];
      const value = step.texts.get('Parameter')?.[0];
      return [value !== undefined && typed.has(event.id) ? { event: event.id, value } : { event: event.id }];
    });
}

/** The steps' events that GUITAR's model lacks. A test with one cannot be written. */
export function unknownToGuitar(steps: Step[], { events }: GuitarModel): string[] {
  return [...new Set(steps.map(({ event }) => event)).difference(new Set(events.map(({ id }) => id)))];
}

/** A `.tst` file, with the steps that open menus and windows put back. */
export function writeGuitarTest(steps: Step[], guitar: GuitarModel): string {
  const byId = new Map(guitar.events.map((event) => [event.id, event]));
  const lines: string[] = [];
  const write = (eventId: string, reaching: boolean, value?: string) => {
    const parameter = value !== undefined && xml`<Parameter>${value}</Parameter>`;
    const step = xml`<Step><EventId>${eventId}</EventId><ReachingStep>${String(reaching)}</ReachingStep>${parameter}</Step>`;
    lines.push(`  ${step.source}\n`);
  };
  let open: string[] = [];
  for (const { event: id, value } of steps) {
    const event = byId.get(id);
    if (!event) throw new UserError(`GUITAR's model has no event "${id}".`, 'Exclude it in the design.');
    const way = event.reach.slice(event.reach.findLastIndex(({ eventId }) => open.includes(eventId)) + 1);
    for (const { eventId } of way) write(eventId, true);
    write(event.eventId, false, value);
    open = stillOpenAfter(event);
  }
  return `<?xml version="1.0" encoding="UTF-8"?>\n<TestCase>\n${lines.join('')}</TestCase>\n`;
}

/** A menu closes when its item is chosen, but a window stays until a terminal event. */
function stillOpenAfter(event: GuitarModel['events'][number]): string[] {
  const windows = [...event.reach, event].filter(
    ({ kind }) => kind === 'opens-modal' || kind === 'opens-modeless',
  );
  if (event.kind === 'terminal') windows.pop();
  return [...windows, ...(event.kind === 'menu' ? [event] : [])].map(({ eventId }) => eventId);
}
