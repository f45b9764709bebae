import type { z } from 'zod';
import type * as schema from './event-schema.ts';
import type { Rect } from './geometry.ts';

/** Identifies a live widget. It means nothing once the program restarts, so it is never stored. */
export type Handle = number;

export type Role = z.infer<typeof schema.role>;

/** A listener that the program attached to a widget. */
export type Listener = z.infer<typeof schema.listener>;

/** What ties a widget to the program's source. */
export type Wiring = z.infer<typeof schema.wiring>;

/** A key binding that no menu shows. */
export interface KeyBinding {
  /** Modifiers, then a robotjs key name, joined by `+`: `control+shift+d`, `f5`. */
  stroke: string;
  /** Whether it works anywhere in the window, or only while the widget has the focus. */
  scope: 'window' | 'focus';
  /** It can be performed by name, but is no part of the model. */
  unlisted?: boolean;
  wiring?: Wiring;
}

/** Counted from 0, in the order that the screen shows. */
export interface Cell {
  row: number;
  column: number;
}

/** What is aimed at within a widget: a choice by its index, a cell, or the close button of an inner window. */
export type Part = number | Cell | 'close';

export interface Widget {
  handle: Handle;
  role: Role;
  /** What a person would call it: its text, else its label, tool tip, icon or programmer's name. May be empty. */
  name: string;
  /** The toolkit's class. */
  type: string;
  /** Screen pixels. Absent while it is not laid out on screen, like an item of a closed menu. */
  bounds?: Rect;
  enabled: boolean;
  focused?: boolean;
  /** Ticked or selected; for a menu, a combo box or a file name's completions, open. */
  checked?: boolean;
  /** Takes typing: text that is not read-only, an editable combo box or spinner. */
  editable?: boolean;
  /** Its text, number or selected choice. */
  value?: string;
  /** It may hide its text from the user, though `value` has it. Most toolkits hide it in `value` too. */
  mayBePassword?: boolean;
  /** A screen reader would find no name for it, whatever `name` says. Few toolkits can tell. */
  unnamed?: boolean;
  /** It is too narrow for its text. Few toolkits can tell. */
  cutOff?: boolean;
  /** The text selected within it. */
  selection?: string;
  /** A digest of how its content is formatted, for the state oracle. */
  style?: string;
  /** The names of its first `MAX_CHOICES` rows or options. */
  choices?: string[];
  /** How many rows or options it has in all. */
  rowCount?: number;
  columnCount?: number;
  /** The first cells of a table, row by row, where its `choices` are rows and not cells. */
  cells?: string[];
  /** The columns whose cells may have an editor, counted from 1. */
  editableColumns?: number[];
  /** A cell's editor is open. Few toolkits can tell. */
  isEditing?: boolean;
  /** These four are true also where the toolkit cannot tell, but such widgets often are. */
  draggable?: boolean;
  takesDrops?: boolean;
  takesWheel?: boolean;
  takesHover?: boolean;
  /** A canvas that paints but takes no input, or an inner window that cannot be closed. */
  inert?: boolean;
  /** Whether the program may show a context menu for it. */
  contextMenu?: boolean;
  /** The button that chooses a `file-name`, in a dialog where Enter does not. */
  confirmedBy?: Handle;
  /** The key that brings up a `file-name` which is not on screen yet. */
  shownBy?: string;
  /** For a `file-name`: its dialog's filters, the one in force first, and files that this one is known to let through. */
  fileFilter?: { names: string[]; passes: string[] };
  keys?: KeyBinding[];
  wiring?: Wiring;
  children: Widget[];
}

export const MAX_CHOICES = 60;
/** The name of the list that a table's headers make, in every toolkit. */
export const COLUMN_HEADERS = 'Column headers';
const MAX_COLUMNS = 8;

/** The numbers of the columns that are worth trying, from 1. */
export function firstColumns(count: number): number[] {
  return Array.from({ length: Math.min(count, MAX_COLUMNS) }, (_, index) => index + 1);
}

export interface Window {
  handle: Handle;
  /** A `bare` window has no frame to close it by: a splash screen, a tool tip, a drop-down. */
  kind: 'frame' | 'dialog' | 'bare';
  title: string;
  type: string;
  /** Screen pixels, with the window manager's frame. */
  bounds: Rect;
  modal: boolean;
  /** A modal window keeps input from it. */
  blocked: boolean;
  /** It has the keyboard. */
  active: boolean;
  stock?: z.infer<typeof schema.windowDescription>['stock'];
  wiring?: Wiring;
  children: Widget[];
}

/** What the program shows, with its windows from the bottom of the stack to the top. */
export interface Screen {
  windows: Window[];
}

/** Every widget below `parent`, parents first. */
export function descendants(parent: { children: Widget[] }, found: Widget[] = []): Widget[] {
  for (const child of parent.children) {
    found.push(child);
    descendants(child, found);
  }
  return found;
}
