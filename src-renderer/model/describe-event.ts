import type { EventKind, GuiEvent } from '../../src-main/model/event.ts';
import type { ModelIndex } from './model-index.ts';

const EFFECTS: Record<EventKind, string> = {
  menu: ' Opens a menu.',
  'opens-modal': ' Opens a dialog that blocks other windows.',
  'opens-modeless': ' Opens a window.',
  terminal: ' Closes its window.',
  system: '',
};

/** What and where an event's widget is, such as `Menu item in Doodle. Opens a window.` */
export function describeEvent({ role, gesture, window, kind, quits }: GuiEvent, index: ModelIndex): string {
  const what =
    gesture === 'key'
      ? 'Key'
      : role
          .replace('-', ' ')
          .replace('radio', 'radio button')
          .replace(/^./, (initial) => initial.toUpperCase());
  const where =
    gesture === 'close'
      ? `The close button of ${index.titleOf(window)}`
      : `${what} in ${index.titleOf(window)}`;
  return `${where}.${quits ? ' Ends the program.' : role === 'menu' ? '' : EFFECTS[kind]}`;
}
