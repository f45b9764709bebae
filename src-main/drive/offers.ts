import { describeStroke } from '../model/describe-step.ts';
import type { Gesture } from '../model/event.ts';
import type { KeyBinding, Widget } from '../model/widget.ts';

/** One way to operate a widget. `word` ends the event's id; a plain click has none. */
export interface Offer {
  gesture: Gesture;
  word?: string;
  binding?: KeyBinding;
}

/** Smaller than this, a custom widget is a button in all but name. */
const SMALLEST_CANVAS = 40;
const PRESS: Offer[] = [{ gesture: 'click' }];
const SELECT_ALL = keyOffer({ stroke: 'control+a', scope: 'focus' });

export function keyOffer(binding: KeyBinding): Offer {
  return { gesture: 'key', word: `press ${describeStroke(binding.stroke)}`, binding };
}

function offers(...gestures: Gesture[]): Offer[] {
  return gestures.map((gesture) => ({ gesture, word: gesture.replace(/-(menu|file)/, ' $1') }));
}

function canvasOffers({ bounds, editable }: Widget): Offer[] {
  if (bounds && Math.min(bounds.width, bounds.height) < SMALLEST_CANVAS) return offers('click');
  return [...offers('drag', 'click', 'double-click'), ...(editable ? offers('type', 'key') : [])];
}

function offersByRole(widget: Widget): Offer[] {
  const typing = widget.editable ? offers('type') : [];
  switch (widget.role) {
    case 'menu':
    case 'menu-item':
    case 'button':
    case 'check-box':
    case 'radio':
    case 'tab':
      return PRESS;
    case 'combo-box':
      return [...offers('select'), ...typing];
    case 'list':
    case 'tree':
    case 'table':
      return [...offers('select', 'open'), SELECT_ALL, ...typing];
    case 'slider':
    case 'spinner':
      return [...offers('slide'), ...typing];
    case 'text-field':
      return typing;
    case 'text-area':
      return widget.editable ? [...typing, SELECT_ALL, ...offers('click', 'drag', 'key')] : [];
    case 'file-name':
      return offers('choose-file');
    case 'canvas':
      return canvasOffers(widget);
    case 'inner-window':
      return offers('close');
    case 'group':
    case 'toolbar':
    case 'popup':
    case 'label':
      return [];
  }
}

/** What a tester can do with a widget. Keys that work anywhere in its window are the window's. */
export function offersOf(widget: Widget): Offer[] {
  const own = widget.inert ? [] : offersByRole(widget);
  if (!widget.contextMenu && !widget.keys) return own;
  const keys = widget.keys?.filter(({ scope }) => scope === 'focus').map(keyOffer) ?? [];
  return [...own, ...(widget.contextMenu ? offers('context-menu') : []), ...keys];
}
