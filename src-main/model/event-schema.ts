import { z } from 'zod';
import type { Rect } from './geometry.ts';

export const rect: z.ZodType<Rect> = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
});

export const role = z.enum([
  'group', // a container; its name, if it has one, scopes the ids below it
  'toolbar',
  'inner-window',
  'popup', // an open context menu
  'menu', // its children are its items
  'menu-item',
  'button',
  'check-box', // any two-state button
  'radio',
  'tab', // its children are the widgets of its page
  'combo-box', // while it is open, aiming at one of its choices gives the choice's place
  'list',
  'tree',
  'table',
  'slider',
  'spinner',
  'divider', // between two panes
  'text-field',
  'text-area',
  'file-name', // the field of a stock file dialog; a name and Enter choose the file
  'canvas',
  'label',
]);

export const listener = z.object({
  /** `action`, `item`, `change`, `mouse`, `key`, `window`, `document`, `selection`, or a DOM event type. */
  kind: z.string(),
  /** Its class as the runtime names it, such as `demo.Editor$3` or `demo.Editor$$Lambda`. */
  type: z.string(),
  /** Equal for widgets of one running program that hold the very same listener object. */
  identity: z.number(),
  /** Whether the listener is the program's own code rather than the toolkit's. */
  own: z.boolean(),
});

export const wiring = z.object({
  listeners: z.array(listener),
  command: z.string().optional(),
  /** The field that holds the widget, such as `demo.Editor.saveButton`. */
  field: z.string().optional(),
});

/** The comments give the form of the step's value, where it has one. */
export const gesture = z.enum([
  'click', // on a canvas: `x,y` in percent of the widget
  'double-click', // as click
  'context-menu',
  'drag', // `x,y x,y …` in percent of the widget
  'type', // the text
  'choose-file', // a file's name, as `chosen-file.ts` reads it
  'select', // a choice's name, or positions as `choice.ts` reads them, such as `#2` or `#1+#last`
  'open', // as select
  'expand', // one choice
  'edit', // a cell and its new content: `#1:2=alpha`
  'drag-item', // `#1 to #3`, or `#1 to` and the path of another widget
  'scroll', // `up` or `down`, perhaps after `control+` or `shift+`, and before a number of notches
  'hover', // as click
  'resize', // `narrow`, `short`, `maximised` or `small and back`
  'slide', // `minimum`, `maximum`, `up` or `down`
  'key', // a stroke, or several with spaces between, unless the event has its own
  'close',
  'restart',
]);

export const step = z.object({
  event: z.string(),
  value: z.string().optional(),
});

export const eventDescription = z.object({
  id: z.string(),
  /** The widget's own words, such as `Paste`. */
  label: z.string(),
  gesture,
  role: z.enum([...role.options, 'window']),
  /** The id of its window. */
  window: z.string(),
  /** Its place in the window's screenshot. */
  bounds: rect.optional(),
  choices: z.array(z.string()).optional(),
  /** The columns that it applies to, counted from 1. */
  columns: z.array(z.number()).optional(),
  /** The paths of other widgets that its items may be dropped on. */
  targets: z.array(z.string()).optional(),
  stroke: z.string().optional(),
  /** Its field held a number when it was first seen. */
  numeric: z.boolean().optional(),
  wiring: wiring.optional(),
});

export const windowDescription = z.object({
  /** `MAIN_WINDOW`, or the title that it first had. */
  id: z.string(),
  title: z.string(),
  modal: z.boolean(),
  /** An `error` box, or any other message box, has its text in `label` widgets. */
  stock: z.enum(['file', 'colour', 'print', 'message', 'error']).optional(),
  width: z.number(),
  height: z.number(),
});
