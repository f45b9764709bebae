import { isDeepStrictEqual } from 'node:util';
import type { Desktop } from '../../desktop/desktop.ts';
import { intersection, pointIn } from '../../model/geometry.ts';
import type { Rect } from '../../model/geometry.ts';
import type { Cell } from '../../model/widget.ts';
import { OUT_OF_VIEW } from '../target.ts';
import type { Aim } from '../target.ts';
import type { Accessible } from './accessible.ts';
import { dividerOf } from './divider-of.ts';
import { onScreen } from './place.ts';
import type { Place } from './place.ts';
import type { RemoteObject } from './remote-object.ts';

/** A sliver of a widget is too little to click on. */
const SMALLEST_PIXELS = 8;
/** Keeps a click on a row clear of what a wide table has at its right. */
const ROW_PIXELS = 160;
const ROWS_PER_NOTCH = 3;
const MOST_SCROLLS = 30;

/** What is aimed at: a widget, or one of its choices. */
interface Mark {
  remote: RemoteObject;
  clips: Accessible[];
  /** How far down its list a choice is, from 0 to 1. */
  depth?: number;
}

/** Finds where a widget or one of its choices can be clicked. `settle` waits for a scroll to take effect. */
export async function aimAt(
  place: Place,
  part: number | Cell | undefined,
  desktop: Desktop,
  settle: () => Promise<unknown>,
): Promise<Aim> {
  const divider = place.only === 'divider' && dividerOf(place.accessible);
  if (divider) return { area: onScreen(divider, place) };
  const mark =
    part === undefined
      ? { remote: place.accessible.remote, clips: place.ancestors }
      : await choiceOf(place, part);
  if (!mark) return { obstacle: 'that choice is not on offer' };
  for (let scrolls = 0; scrolls < MOST_SCROLLS; scrolls++) {
    const whole = await mark.remote.extents(place.accessible.dialect);
    // If the widget is where it was last seen, so is all that holds it.
    if (!isDeepStrictEqual(whole, place.accessible.extents))
      await Promise.all(mark.clips.map((clip) => clip.readExtents()));
    const clipped = mark.clips.reduce(
      (rest, { extents }) => (rest && extents ? intersection(rest, extents) : rest),
      whole,
    );
    const area = clipped && intersection(onScreen(clipped, place), desktop.bounds);
    if (whole && area && area.height >= Math.min(whole.height, SMALLEST_PIXELS)) {
      const isRow = typeof part === 'number' && !place.only;
      return { area: isRow ? { ...area, width: Math.min(area.width, ROW_PIXELS) } : area };
    }
    if (!(await scrollTowards(mark, whole, scrolls)) && !wheelTowards(mark, whole, desktop)) break;
    await settle();
  }
  return OUT_OF_VIEW;
}

async function choiceOf(
  { accessible, ancestors, only }: Place,
  part: number | Cell,
): Promise<Mark | undefined> {
  const list = accessible.dropDown ?? accessible;
  const { row: index, column } = typeof part === 'number' ? { row: part, column: undefined } : part;
  const header = only === 'headers' ? list.headers[index]?.cell : undefined;
  if (only) return header && { remote: header, clips: [...ancestors, list] };
  const known = column === undefined ? list.rows[index]?.cell : undefined;
  const remote = list.hasRows
    ? (known ?? (await list.remote.cell(index, column ?? 0)))
    : list.children[index]?.remote;
  if (!remote) return undefined;
  const rows = (await list.remote.number('Table.NRows')) ?? list.children.length;
  return {
    remote,
    clips: list === accessible ? [...ancestors, list] : [list],
    depth: index / Math.max(1, rows - 1),
  };
}

/** Few toolkits scroll to an object when asked, but all let a scroll bar be set. False if that would not help. */
async function scrollTowards(
  { clips, depth }: Mark,
  whole: Rect | undefined,
  attempt: number,
): Promise<boolean> {
  const pane = clips.findLast(verticalBarOf);
  const bar = pane && verticalBarOf(pane);
  if (!bar || !pane.extents) return false;
  const { y, height } = pane.extents;
  const [current = 0, maximum = 0] = await Promise.all([
    bar.number('Value.CurrentValue'),
    bar.number('Value.MaximumValue'),
  ]);
  // GTK 3 does not say where a widget that is out of view lies, so it is looked for page by page.
  const pixels = whole ? current + whole.y + whole.height / 2 - y - height / 2 : attempt * height;
  const value = Math.round(Math.max(0, Math.min(maximum, depth === undefined ? pixels : depth * maximum)));
  if (attempt > 0 && value === Math.round(current)) return false;
  await bar.setValue(value);
  return true;
}

/** Qt's lists and tables hide their scroll bars from AT-SPI. */
function wheelTowards({ clips }: Mark, row: Rect | undefined, desktop: Desktop): boolean {
  const list = clips.at(-1);
  if (!row || !list?.extents || !list.hasRows || list.dialect !== 'qt') return false;
  const middle = pointIn(list.extents);
  const rows = (row.y - middle.y) / row.height;
  desktop.move(middle);
  desktop.scroll(Math.sign(rows) * Math.max(1, Math.floor(Math.abs(rows) / ROWS_PER_NOTCH)));
  return true;
}

/** Qt puts each bar in a container of its own, and GTK 4 puts the value in the bar's child. */
function verticalBarOf(pane: Accessible): RemoteObject | undefined {
  const bar = pane.children
    .flatMap((child) => (child.dialect === 'qt' && child.children.length === 1 ? child.children : [child]))
    .find(({ kind, extents }) => kind === 'scroll-bar' && extents && extents.height > extents.width);
  return (bar?.children[0] ?? bar)?.remote;
}
