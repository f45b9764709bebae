import { type GuiEvent, MAIN_WINDOW, type Model } from '../../../src-main/model/event.ts';

export function eventNamed(id: string, more: Partial<GuiEvent> = {}): GuiEvent {
  const [menu = '', item] = id.split('/');
  return {
    id,
    label: item ?? menu,
    gesture: 'click',
    role: item === undefined ? 'menu' : 'menu-item',
    window: MAIN_WINDOW,
    kind: item === undefined ? 'menu' : 'system',
    reach: item === undefined ? [] : [{ event: menu }],
    performed: true,
    startsEnabled: true,
    quits: false,
    reveals: [],
    enables: [],
    changes: [],
    ...more,
  };
}

export function modelOf(events: GuiEvent[]): Model {
  return {
    windows: [{ id: MAIN_WINDOW, title: 'Editor', modal: false, width: 640, height: 480 }],
    events,
    complete: true,
  };
}

/** A small editor whose ids hold the characters that YAML and patterns treat specially. */
export const editorModel = modelOf([
  ...['File', 'File/New', 'File/Save', 'File/Print...', 'Edit', 'Edit/Cut', 'Edit/Copy', 'Edit/Paste'].map(
    (id) => eventNamed(id),
  ),
  ...['Help', 'Help/About', 'Keys', 'Keys/*', 'Keys/a?', 'Keys/[x], y', 'Keys/Go to:', 'Keys/Größe…'].map(
    (id) => eventNamed(id),
  ),
  eventNamed('Edit/Case', { kind: 'menu', role: 'menu' }),
  eventNamed('Edit/Case/Upper', { reach: [{ event: 'Edit' }, { event: 'Edit/Case' }] }),
  eventNamed('File/Quit', { kind: 'terminal', quits: true }),
]);
