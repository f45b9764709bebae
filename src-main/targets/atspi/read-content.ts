import { MAX_CHOICES } from '../../model/widget.ts';
import type { Accessible, Row } from './accessible.ts';
import type { RemoteObject } from './remote-object.ts';

const MAX_TEXT_LENGTH = 20_000;
/** A row's words are in one of its first columns, after an icon or a tick. */
const NAMING_COLUMNS = 3;

/** Reads what a widget holds: its text, its number or its rows. */
export async function readContent(accessible: Accessible): Promise<void> {
  const { kind, remote } = accessible;
  if (accessible.hasRows) {
    const [rows, selected] = await Promise.all([readRows(remote), remote.selectedRow()]);
    accessible.rows = rows;
    accessible.value = rows[selected ?? -1]?.name;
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

async function readRows(table: RemoteObject): Promise<Row[]> {
  const [rows = 0, columns = 0] = await Promise.all([
    table.number('Table.NRows'),
    table.number('Table.NColumns'),
  ]);
  const length = Math.min(rows, MAX_CHOICES);
  return Promise.all(
    Array.from({ length }, (_, row) => readRow(table, row, Math.min(columns, NAMING_COLUMNS))),
  );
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
