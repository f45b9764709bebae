import { describeStroke } from '../model/describe-step.ts';
import type { Gesture } from '../model/event.ts';
import type { KeyBinding, Role, Widget, Window } from '../model/widget.ts';

/** One way to operate a widget. `word` ends the event's id; a plain click has none. */
export interface Operation {
  gesture: Gesture;
  word?: string;
  binding?: KeyBinding;
  /** It can be recorded and performed, but is too unlikely to do anything to be part of the model. */
  unlisted?: boolean;
}

/** Smaller than this, a custom widget is a button in all but name. */
const SMALLEST_CANVAS = 40;
const SURFACES = new Set<Role>(['canvas', 'text-area', 'list', 'tree', 'table']);
const PRESS: Operation[] = [{ gesture: 'click' }];
const SELECT_ALL = keyOperation({ stroke: 'control+a', scope: 'focus' });

/** Whether typing adds to what the widget holds, where a field's text is replaced. */
export function isDocument(widget: Widget | undefined): boolean {
  return widget?.role === 'text-area' || widget?.role === 'canvas' || widget?.role === 'table';
}

export function keyOperation(binding: KeyBinding): Operation {
  return { gesture: 'key', word: `press ${describeStroke(binding.stroke)}`, binding };
}

function operations(...gestures: Gesture[]): Operation[] {
  return gestures.map((gesture) => ({ gesture, word: gesture.replace(/-(menu|file|item)/, ' $1') }));
}

function unlisted(...gestures: Gesture[]): Operation[] {
  return operations(...gestures).map((operation) => ({ ...operation, unlisted: true }));
}

function canvasOperations({ bounds, editable }: Widget): Operation[] {
  if (bounds && Math.min(bounds.width, bounds.height) < SMALLEST_CANVAS) return operations('click');
  return [...operations('drag', 'click', 'double-click'), ...(editable ? operations('type', 'key') : [])];
}

function operationsByRole(widget: Widget): Operation[] {
  const typing = widget.editable ? operations('type') : [];
  switch (widget.role) {
    case 'menu':
    case 'menu-item':
    case 'button':
    case 'check-box':
    case 'radio':
    case 'tab':
      return PRESS;
    case 'combo-box':
      return [...operations('select'), ...typing];
    case 'list':
    case 'tree':
    case 'table':
      return [
        ...operations('select', 'open'),
        SELECT_ALL,
        ...typing,
        ...(widget.role === 'tree' ? operations('expand') : []),
        ...(widget.editableColumns?.length ? operations('edit') : []),
      ];
    case 'divider':
      return [...operations('slide'), ...unlisted('click', 'drag')];
    case 'slider':
    case 'spinner':
      return [...operations('slide'), ...typing];
    case 'text-field':
      return [...typing, ...unlisted('click')];
    case 'text-area':
      return widget.editable
        ? [...typing, SELECT_ALL, ...operations('click', 'double-click', 'drag', 'key')]
        : [];
    case 'file-name':
      return operations('choose-file');
    case 'canvas':
      return canvasOperations(widget);
    case 'inner-window':
      return operations('close');
    case 'group':
    case 'toolbar':
    case 'popup':
    case 'label':
      return [];
  }
}

/** The rarer uses of the mouse are explored only where the widget may react to them. */
function mouseOperations({ role, draggable, takesWheel, takesHover }: Widget): Operation[] {
  const dragging = draggable ? operations('drag-item') : [];
  if (!SURFACES.has(role)) return dragging;
  return [
    ...dragging,
    { gesture: 'scroll', word: 'scroll', unlisted: !takesWheel },
    { gesture: 'hover', word: 'hover', unlisted: !takesHover || role !== 'canvas' },
  ];
}

export function windowOperations({ kind }: Window): Operation[] {
  return [
    ...operations('close'),
    { gesture: 'resize', word: 'resize', unlisted: kind !== 'frame' },
    { gesture: 'key', word: 'keyboard', unlisted: true },
  ];
}

/** What a tester can do with a widget. Keys that work anywhere in its window are the window's. */
export function operationsOf(widget: Widget): Operation[] {
  const own = widget.inert ? [] : [...operationsByRole(widget), ...mouseOperations(widget)];
  if (!widget.contextMenu && !widget.keys) return own;
  const keys = widget.keys?.filter(({ scope }) => scope === 'focus').map(keyOperation) ?? [];
  return [...own, ...(widget.contextMenu ? operations('context-menu') : []), ...keys];
}
