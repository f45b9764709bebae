import { firstColumns, MAX_CHOICES } from '../../model/widget.ts';
import type { Accessible, Header, Row } from './accessible.ts';
import type { RemoteObject } from './remote-object.ts';

const MAX_TEXT_LENGTH = 20_000;
/** A row's words are in one of its first columns, after an icon or a tick. */
const NAMING_COLUMNS = 3;

/** Reads what a widget holds: its text, its number or its rows. */
export async function readContent(accessible: Accessible): Promise<void> {
  const { kind, remote } = accessible;
  if (accessible.hasRows) {
    const [rowCount = 0, columnCount = 0, selected] = await Promise.all([
      remote.number('Table.NRows'),
      remote.number('Table.NColumns'),
      remote.selectedRow(),
    ]);
    Object.assign(accessible, { rowCount, columnCount });
    [accessible.rows, accessible.headers, accessible.cells] = await Promise.all([
      readRows(accessible),
      readHeaders(accessible),
      readCells(accessible),
    ]);
    accessible.value = accessible.rows[selected ?? -1]?.name;
  } else if (kind === 'label') {
    // Its name is its text, unless the program gave it another.
    const [text, name] = await Promise.all([remote.content(MAX_TEXT_LENGTH), remote.text('Accessible.Name')]);
    accessible.value = text?.trim() === name.replace('_', '').trim() || text === name ? undefined : text;
  } else if (kind === 'slider') {
    accessible.value = await readNumber(remote);
  } else if (kind === 'text' || kind === 'spinner') {
    const [text, [start = 0, end = 0]] = await Promise.all([
      remote.content(MAX_TEXT_LENGTH),
      remote.selectedRange(),
    ]);
    accessible.value = text ?? (await readNumber(remote));
    accessible.selection =
      start === end
        ? undefined
        : Array.from(accessible.value ?? '')
            .slice(start, end)
            .join('');
  }
}

async function readNumber(remote: RemoteObject): Promise<string | undefined> {
  return (await remote.number('Value.CurrentValue'))?.toString();
}

function readRows({ remote, rowCount, columnCount }: Accessible): Promise<Row[]> {
  const length = Math.min(rowCount, MAX_CHOICES);
  return Promise.all(
    Array.from({ length }, (_, row) => readRow(remote, row, Math.min(columnCount, NAMING_COLUMNS))),
  );
}

function readCells({ remote, rowCount, columnCount }: Accessible): Promise<string[]> {
  const length = columnCount > 1 ? Math.min(rowCount * columnCount, MAX_CHOICES) : 0;
  const cells = Array.from({ length }, async (_, index) => {
    const cell = await remote.cell(Math.floor(index / columnCount), index % columnCount);
    return (cell && (await wordsOf(cell))) ?? '';
  });
  return Promise.all(cells);
}

async function readHeaders({ remote, dialect, columnCount }: Accessible): Promise<Header[]> {
  if (columnCount < 2) return [];
  const headers = firstColumns(columnCount).map(async (column) => {
    const cell = await remote.columnHeader(column - 1);
    if (!cell) return [];
    const [name, extents] = await Promise.all([cell.text('Accessible.Name'), cell.extents(dialect)]);
    return extents ? [{ name, cell, height: extents.height }] : [];
  });
  return (await Promise.all(headers)).flat();
}

async function readRow(table: RemoteObject, row: number, columns: number): Promise<Row> {
  let first: RemoteObject | undefined;
  for (let column = 0; column < columns; column++) {
    const cell = await table.cell(row, column);
    const name = cell && (await wordsOf(cell));
    if (name) return { name, cell };
    first ??= cell;
  }
  return { name: '', cell: first };
}

/** A GTK cell with an icon and a text has a child for each. */
async function wordsOf(cell: RemoteObject): Promise<string | undefined> {
  const name = await cell.text('Accessible.Name');
  if (name !== '') return name;
  const parts = await cell.children();
  return (await Promise.all(parts.map((part) => part.text('Accessible.Name')))).find(Boolean);
}
