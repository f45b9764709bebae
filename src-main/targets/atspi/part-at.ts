import { contains } from '../../model/geometry.ts';
import type { Point } from '../../model/geometry.ts';
import type { Cell } from '../../model/widget.ts';
import { onScreen } from './place.ts';
import type { Place } from './place.ts';
import type { RemoteObject } from './remote-object.ts';

/** GTK leaves this much of a row outside its cells. */
const CELL_MARGIN_PIXELS = 2;
/** Each row costs a question, and a tester waits for the answer. */
const MOST_ROWS = 1000;

/** The header, row or cell under a point of the screen. */
export async function partAt(place: Place, point: Point): Promise<number | Cell | undefined> {
  const { remote, dialect, headers, rowCount, columnCount } = place.accessible;
  const areaOf = async (cell: RemoteObject | undefined) => {
    const extents = await cell?.extents(dialect);
    return extents && onScreen(extents, place);
  };
  const areasOf = (length: number, cellAt: (index: number) => Promise<RemoteObject | undefined>) =>
    Promise.all(Array.from({ length }, (_, index) => cellAt(index).then(areaOf)));

  if (place.only === 'headers') {
    const areas = await Promise.all(headers.map(({ cell }) => areaOf(cell)));
    const index = areas.findIndex((area) => area && contains(area, point));
    return index < 0 ? undefined : index;
  }
  const rows = await areasOf(Math.min(rowCount, MOST_ROWS), (index) => remote.cell(index, 0));
  const row = rows.findIndex(
    (area) => area && Math.abs(point.y - area.y - area.height / 2) <= area.height / 2 + CELL_MARGIN_PIXELS,
  );
  if (row < 0 || columnCount < 2) return row < 0 ? undefined : row;
  const cells = await areasOf(columnCount, (index) => remote.cell(row, index));
  const column = cells.findIndex((area) => area && point.x >= area.x && point.x < area.x + area.width);
  return column < 0 ? row : { row, column };
}
