import { looseName } from '../model/event-pattern.ts';
import type { Step } from '../model/event.ts';
import { isPossible, type ShownWidget, type Snapshot } from '../model/snapshot.ts';
import type { App, WidgetState } from './public-types.ts';

/** Something that was asked for is not on screen, or cannot be read or done at this moment. */
export class Unavailable extends Error {}

export interface AppConnection {
  snapshot(): Snapshot;
  /** Rejects with `Unavailable` if the step cannot be done. */
  perform(step: Step): Promise<void>;
  /** Hears every name that is looked up. */
  onAsked?(name: string, asked: { found: boolean; needed: boolean }): void;
}

/** How a toolkit ends a text that is too long to report whole. */
const EXCERPT = /… \(\d+ characters\)$/;

/** Toolkits tell the number of rows, but the cells of only the first. To read another is to be passed over. */
function rowsOf({ path, choices = [], cells = choices, rowCount, columnCount = 1 }: ShownWidget): string[][] {
  // An empty cell goes by its position.
  const texts = cells.map((cell, index) => (cell === `#${index + 1}` ? '' : cell));
  const known = Math.floor(texts.length / Math.max(1, columnCount));
  const rows = Array.from({ length: known }, (_, row) =>
    texts.slice(row * columnCount, (row + 1) * columnCount),
  );
  if (known >= (rowCount ?? 0)) return rows;
  const isUnknown = (key: string | symbol) =>
    typeof key === 'string' && Number(key) >= known && Number(key) < rows.length;
  return new Proxy(Object.assign(rows, { length: rowCount }), {
    has: (target, key) => isUnknown(key) || Reflect.has(target, key),
    get(target, key) {
      if (isUnknown(key)) throw new Unavailable(`Only the first ${known} rows of ${path} can be read.`);
      return Reflect.get(target, key) as unknown;
    },
  });
}

function stateOf(widget: ShownWidget, { pixels = {} }: Snapshot): WidgetState {
  const { path, role, name, value, selection = '', enabled, checked = false } = widget;
  function whole(text: string): string {
    if (EXCERPT.test(text)) throw new Unavailable(`The text of ${path} is too long to read.`);
    return text;
  }
  return {
    enabled,
    checked,
    get text() {
      return whole(value ?? (role.startsWith('text') ? '' : name));
    },
    get selection() {
      return whole(selection);
    },
    get rows() {
      return rowsOf(widget);
    },
    get pixels() {
      const hash = pixels[path];
      if (hash === undefined) throw new Unavailable(`${path} is covered, or is no canvas.`);
      return hash;
    },
  };
}

/** A label's path ends in "text", which may be left out where no other widget has the name. */
function findWidget({ widgets }: Snapshot, written: string): ShownWidget | undefined {
  const at = (wanted: string) => widgets.find(({ path }) => path === wanted);
  return at(written) ?? at(looseName(written)) ?? at(`${looseName(written)} text`);
}

export function connectApp(connection: AppConnection): App {
  let isBusy = false;
  function snapshot(): Snapshot {
    if (isBusy) throw new Error('A step is still under way. Put "await" before app.do.');
    return connection.snapshot();
  }
  const findEvent = (written: string) => {
    const at = (wanted: string) => snapshot().events.find(({ id }) => id === wanted);
    return at(written) ?? at(looseName(written));
  };

  return {
    widget(path) {
      const widget = findWidget(snapshot(), path);
      connection.onAsked?.(path, { found: widget !== undefined, needed: true });
      if (!widget) throw new Unavailable(`There is no widget "${path}" on screen.`);
      return stateOf(widget, snapshot());
    },
    can(id) {
      const event = findEvent(id);
      connection.onAsked?.(id, { found: event !== undefined, needed: false });
      return isPossible(event);
    },
    async do(id, value) {
      const known = findEvent(id);
      const event = known?.id ?? id;
      connection.onAsked?.(event, { found: known !== undefined, needed: true });
      isBusy = true;
      // A check is not type-checked before it runs, so a number may come in place of a text.
      const given: unknown = value;
      try {
        await connection.perform({ event, value: typeof given === 'number' ? String(given) : value });
      } finally {
        isBusy = false;
      }
    },
  };
}

/** Failing a known way, `Edit/Case/Upper` is sought behind `Edit` and `Edit/Case`. */
export function wayByName(event: string): Step[] {
  return [...event.matchAll(/\//g)].map(({ index }) => ({ event: event.slice(0, index) }));
}
