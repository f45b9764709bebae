import { MAX_CHOICES } from './widget.ts';
import type { Cell, Widget } from './widget.ts';

/** One click among a widget's choices. */
export interface Choice {
  part: number | Cell;
  /** Which end of it to click, where a cell holds several things. */
  side?: 'left' | 'right';
  /** The key that adds it to the choices before it. */
  modifier?: 'control' | 'shift';
}

type Choosable = Pick<Widget, 'role' | 'choices' | 'rowCount' | 'columnCount'>;

/** `#2`, `#last`, or for a cell `#2:3`, which is row 2 and column 3, and `#2:3 right`. */
export const POSITION = /^#(?<row>\d+|middle|last)(?::(?<column>\d+))?(?: (?<side>left|right))?$/;
/** `#1+#3` is two choices, and `#1..#3` is those and all between. */
export const JOINERS = /(\+|\.\.)(?=#)/;

export function positionOf(part: number | Cell): string {
  return typeof part === 'number' ? `#${part + 1}` : `#${part.row + 1}:${part.column + 1}`;
}

/** The choice that a name or a position stands for, if the widget has it. */
export function findChoice(widget: Choosable, text: string): Choice | undefined {
  const { role, choices = [], rowCount = choices.length, columnCount = 1 } = widget;
  if (choices.includes(text)) return { part: choices.indexOf(text) };
  const { row: word, column: columnWord, side } = POSITION.exec(text)?.groups ?? {};
  if (word === undefined) return undefined;
  const isNumber = word !== 'last' && word !== 'middle';
  const row = isNumber ? Number(word) - 1 : word === 'last' ? rowCount - 1 : rowCount >> 1;
  const column = Number(columnWord ?? 1) - 1;
  const place = side === 'left' || side === 'right' ? ({ side } as const) : {};
  // A plain number counts choices, and those of a Swing table are its cells.
  if (columnWord === undefined && (isNumber || role !== 'table')) {
    const count = choices.length < MAX_CHOICES ? choices.length : rowCount * columnCount;
    return row >= 0 && row < count ? { part: row, ...place } : undefined;
  }
  const isThere = row >= 0 && row < rowCount && column >= 0 && column < columnCount;
  return isThere ? { part: { row, column }, ...place } : undefined;
}

/** The clicks that make a selection, if the widget has all of its choices. */
export function findChoices(widget: Choosable, text: string): Choice[] | undefined {
  const single = findChoice(widget, text);
  if (single) return [single];
  const words = text.split(JOINERS);
  const found: Choice[] = [];
  for (let index = 0; index < words.length; index += 2) {
    const choice = findChoice(widget, words[index] ?? '');
    if (!choice) return undefined;
    found.push(
      index === 0 ? choice : { ...choice, modifier: words[index - 1] === '+' ? 'control' : 'shift' },
    );
  }
  return found;
}

/** `#1:2=alpha` gives a cell new text, and `#1:2=#3` the third choice of its drop-down. */
export function parseEdit(value: string): { cell: string; content: string } {
  const [cell = '', ...content] = value.split('=');
  return { cell, content: content.join('=') };
}

/** `#1 to #3` within a widget, `#1 to Basket` onto another, and `to Basket` for a widget that is itself dragged. */
export function parseDrop(value: string): { source: string | undefined; target: string } {
  const [, source, target = ''] = /^(?:(.+?) )??to (.+)$/.exec(value) ?? [];
  return { source, target };
}
