import { firstColumns, MAX_CHOICES } from '../../model/widget.ts';
import type { Widget } from '../../model/widget.ts';
import type { Accessible } from './accessible.ts';
import { buttonName, fieldName, ownName } from './widget-name.ts';

export type Details = Pick<Widget, 'role' | 'name'> & Partial<Widget>;

/** An empty container this large is taken for something that the program paints itself. */
const SMALLEST_CANVAS_PIXELS = 120;

/** What an object is as a widget, if it is one that holds no others. */
export function controlOf(
  accessible: Accessible,
  siblings: Accessible[],
  isPopupOpen: boolean,
): Details | undefined {
  const { kind, dialect, value, selection } = accessible;
  const button = (role: Widget['role']) => ({ role, name: buttonName(accessible, siblings) });
  const field = (role: Widget['role']) => ({ role, name: fieldName(accessible, siblings), value });
  switch (kind) {
    case 'label':
      return {
        role: kind,
        name: dialect === 'gtk4' && accessible.name === 'GtkLabel' ? '' : accessible.name.trim(),
        value,
      };
    case 'button':
      return button(kind);
    case 'check-box':
    case 'radio':
      return {
        ...button(kind),
        checked: accessible.is('checked') || (dialect === 'gtk4' && accessible.is('pressed')),
      };
    case 'text': {
      const isArea = accessible.is('multiLine');
      return {
        ...field(isArea ? 'text-area' : 'text-field'),
        editable: accessible.is('editable'),
        selection,
        contextMenu: isArea,
        ...(isArea && accessible.is('editable') && { takesDrops: true, takesWheel: true }),
        // GTK 4 gives away the text of a field that hides it.
        ...(dialect === 'gtk4' && !isArea && { mayBePassword: true }),
      };
    }
    case 'spinner':
      return { ...field(kind), editable: true };
    case 'slider':
      return field(kind);
    case 'canvas':
      return { ...field(kind), ...canvasState(accessible), contextMenu: true };
    case 'combo-box':
      // GTK 4 makes the choices only when they drop down, so they are explored like the items of a menu.
      if (dialect === 'gtk4') return { role: 'button', name: fieldName(accessible, siblings) || 'Choice' };
      return { ...field(kind), ...comboBoxState(accessible, isPopupOpen) };
    case 'list':
    case 'table':
    case 'tree':
      if (!accessible.hasRows) return undefined;
      return { ...field(kind), ...rowsState(accessible), contextMenu: true };
    case 'container':
    case 'panel':
      return isPainted(accessible)
        ? { role: 'canvas', name: ownName(accessible), ...canvasState(accessible) }
        : undefined;
    default:
      return undefined;
  }
}

function isRoomy({ extents }: Accessible): boolean {
  return extents !== undefined && Math.min(extents.width, extents.height) >= SMALLEST_CANVAS_PIXELS;
}

function isPainted(accessible: Accessible): boolean {
  return accessible.dialect !== 'gtk3' && accessible.children.length === 0 && isRoomy(accessible);
}

/** A GTK 3 panel that takes the keyboard is a grid, a drawing or an editor of the program's own making. */
export function workAreaOf(accessible: Accessible): Details | undefined {
  const { dialect, kind, children } = accessible;
  // GTK 2 gives a drawing area no role.
  const isPanel = kind === 'panel' || (kind === 'container' && children.length === 0);
  if (dialect !== 'gtk3' || !isPanel || !accessible.is('focusable') || !isRoomy(accessible)) return undefined;
  return {
    role: 'canvas',
    name: ownName(accessible) || 'Work area',
    ...canvasState(accessible),
    contextMenu: true,
  };
}

/** AT-SPI does not tell what a widget listens for, so a large canvas is taken to react to everything. */
function canvasState(canvas: Accessible): Partial<Widget> {
  const isLarge = isRoomy(canvas);
  return { editable: canvas.is('focusable'), takesWheel: isLarge, takesDrops: isLarge };
}

/** Nor does it tell which cells have an editor, or which rows can be dragged. */
function rowsState({ rows, cells, rowCount, columnCount }: Accessible): Partial<Widget> {
  return {
    choices: rows.map(({ name }) => name),
    rowCount,
    ...(columnCount > 1 && { cells, columnCount, editableColumns: firstColumns(columnCount) }),
    draggable: true,
    takesDrops: true,
  };
}

function comboBoxState(comboBox: Accessible, isPopupOpen: boolean): Partial<Widget> {
  const list = comboBox.dropDown;
  const field = comboBox.find(({ kind }) => kind === 'text');
  const options = list?.hasRows ? list.rows : (list?.children ?? []);
  return {
    value: field?.value ?? comboBox.name,
    choices: options.slice(0, MAX_CHOICES).map(({ name }) => name),
    rowCount: list?.hasRows ? list.rowCount : options.length,
    checked: isPopupOpen && list?.extents !== undefined,
    editable: field !== undefined,
    focused: comboBox.find((part) => part.is('focused')) !== undefined,
  };
}
