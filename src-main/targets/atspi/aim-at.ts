import { intersection } from '../../model/geometry.ts';
import type { Rect } from '../../model/geometry.ts';
import type { Aim } from '../target.ts';
import type { Accessible } from './accessible.ts';
import type { RemoteObject } from './remote-object.ts';
import { dropDownOf, shifted } from './widget-builder.ts';
import type { Place } from './widget-builder.ts';

/** A sliver of a widget is too little to click on. */
const SMALLEST_PIXELS = 8;
/** Keeps a click on a row clear of what a wide table has at its right. */
const ROW_PIXELS = 160;

interface Mark {
  extents(): Promise<Rect | undefined>;
  clips: Accessible[];
  /** How far down its list it is, from 0 to 1, if it is a row. */
  depth?: number;
}

/** Finds where a widget or one of its choices can be clicked. `settle` waits for a scroll to take effect. */
export async function aimAt(
  place: Place,
  part: number | undefined,
  screen: Rect,
  settle: () => Promise<unknown>,
): Promise<Aim> {
  const mark = await markOf(place, part);
  if (!mark) return { obstacle: 'that choice is not on offer' };
  const visibleArea = async () => {
    const [whole] = await Promise.all([mark.extents(), ...mark.clips.map((clip) => clip.readExtents())]);
    const clips = mark.clips.flatMap(({ extents }) => extents ?? []);
    const area = clips.reduce<Rect | undefined>((rest, clip) => rest && intersection(rest, clip), whole);
    const onScreen = area && intersection(shifted(area, place.offset), screen);
    const isEnough = whole && onScreen && onScreen.height >= Math.min(whole.height, SMALLEST_PIXELS);
    return { whole, area: isEnough ? onScreen : undefined };
  };

  const { whole, area: atOnce } = await visibleArea();
  let area = atOnce;
  if (!area && (await scrollTo(mark, whole))) {
    await settle();
    ({ area } = await visibleArea());
  }
  if (!area) return { obstacle: 'it lies outside the visible part of its window' };
  return { area: part === undefined ? area : { ...area, width: Math.min(area.width, ROW_PIXELS) } };
}

async function markOf({ accessible, ancestors }: Place, part: number | undefined): Promise<Mark | undefined> {
  const extentsOf = (remote: RemoteObject) => () =>
    remote.extents(accessible.dialect === 'gtk4' ? 'window' : 'screen');
  if (part === undefined) return { extents: extentsOf(accessible.remote), clips: ancestors };
  const list = accessible.kind === 'combo-box' ? dropDownOf(accessible) : accessible;
  const remote = list?.hasRows ? list.rows[part]?.cell : list?.children[part]?.remote;
  if (!list || !remote) return undefined;
  const rows = (await list.remote.number('Table.NRows')) ?? list.children.length;
  // GTK counts a scroll bar's range to the end of the last page, and Qt to its start.
  const depth = part / Math.max(1, list.dialect === 'qt' ? rows - 1 : rows);
  return { extents: extentsOf(remote), clips: list === accessible ? [...ancestors, list] : [list], depth };
}

/** Few toolkits scroll to an object when asked, but all let a scroll bar be set. */
async function scrollTo({ clips, depth }: Mark, whole: Rect | undefined): Promise<boolean> {
  for (const pane of clips.toReversed()) {
    const bar = verticalBarOf(pane);
    if (!bar || !pane.extents) continue;
    const [current = 0, maximum = 0] = await Promise.all([
      bar.number('Value.CurrentValue'),
      bar.number('Value.MaximumValue'),
    ]);
    const byPixels = whole
      ? current + whole.y + whole.height / 2 - pane.extents.y - pane.extents.height / 2
      : current;
    await bar.setValue(
      Math.round(Math.max(0, Math.min(maximum, depth === undefined ? byPixels : depth * maximum))),
    );
    return true;
  }
  return false;
}

/** Qt puts each bar in a container of its own, and GTK 4 puts the value in the bar's child. */
function verticalBarOf(pane: Accessible): RemoteObject | undefined {
  const bar = pane.children
    .flatMap((child) => (child.dialect === 'qt' && child.children.length === 1 ? child.children : [child]))
    .find(({ kind, extents }) => kind === 'scroll-bar' && extents && extents.height > extents.width);
  return (bar?.children[0] ?? bar)?.remote;
}
