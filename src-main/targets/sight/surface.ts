import { crc32 } from 'node:zlib';
import type { Bitmap } from '../../desktop/desktop.ts';
import { contains, pointIn } from '../../model/geometry.ts';
import type { Point, Rect } from '../../model/geometry.ts';
import type { Handle, Widget } from '../../model/widget.ts';
import type { Control } from './controls.ts';
import { contrastOf, inkOf } from './lettering.ts';
import { greyOf } from './regions.ts';
import type { GreyImage } from './regions.ts';
import { facesOf } from './shapes.ts';
import type { Face } from './shapes.ts';
import type { TextReader } from './text-reader.ts';

interface Known extends Control {
  handle: Handle;
  name: string;
}

/** Toolkits grey out what is disabled, to about a third of the contrast or less. */
const FAINTEST_ENABLED = 90;
const MOST_LABELS = 40;
const MOST_KNOWN = 2000;
const EDITABLE = new Set(['text-field', 'text-area']);

let lastHandle = 0;

/** Whether two looks found the same thing in the same place, though the pointer or the focus has tinted it. */
function isSame(known: Control, { role, bounds, caption }: Control): boolean {
  const isNear = (a: Rect, b: Rect, slack: number) =>
    (['x', 'y', 'width', 'height'] as const).every((side) => Math.abs(a[side] - b[side]) <= slack);
  if (known.caption && caption && EDITABLE.has(known.role) === EDITABLE.has(role)) {
    // A status line changes at every step, and reading takes longer than a step may.
    const isRewritten = role === 'label' && known.role === role && contains(known.bounds, pointIn(bounds));
    return isRewritten || isNear(known.caption, caption, 1);
  }
  return isNear(known.bounds, bounds, 4) && (known.role === role || EDITABLE.has(known.role));
}

/** One window or pop-up, and the widgets that its picture has shown. Each is read once, when it first shows. */
export class Surface {
  readonly #find: (faces: [Face, ...Face[]]) => Control[];
  readonly #reader: TextReader;
  #known: Known[] = [];
  #digest: number | undefined;
  #widgets: (Widget & { bounds: Rect })[] = [];

  constructor(find: (faces: [Face, ...Face[]]) => Control[], reader: TextReader) {
    this.#find = find;
    this.#reader = reader;
  }

  /** The widgets of the last picture, with its corner at `origin`. */
  widgetsAt(origin: Point): Widget[] {
    return this.#widgets.map(({ bounds, ...widget }) => ({
      ...widget,
      bounds: { ...bounds, x: bounds.x + origin.x, y: bounds.y + origin.y },
    }));
  }

  async look(picture: Bitmap): Promise<void> {
    const digest = crc32(picture.data);
    if (digest === this.#digest) return;
    this.#digest = digest;
    const image = greyOf(picture);
    const untaken = new Set(this.#known);
    const fresh: Known[] = [];
    let labels = 0;
    const found = this.#find(facesOf(image))
      .filter(({ role }) => role !== 'label' || ++labels <= MOST_LABELS)
      .map((control) => {
        const earlier = untaken.values().find((each) => isSame(each, control));
        const known = earlier ?? { ...control, handle: ++lastHandle, name: '' };
        if (!untaken.delete(known)) fresh.push(known);
        return { control, known };
      });
    await this.#name(fresh, image);
    this.#known = [...this.#known, ...fresh].slice(-MOST_KNOWN);
    this.#widgets = found.map(({ control, known }) => widgetOf(known, control, image));
  }

  async #name(controls: Known[], image: GreyImage): Promise<void> {
    const captioned = controls.flatMap((control) =>
      control.caption ? { control, ink: inkOf(image, control.caption) } : [],
    );
    const names = await this.#reader.read(captioned.map(({ ink }) => ink));
    for (const [index, { control }] of captioned.entries()) control.name = names[index] ?? '';
  }
}

function widgetOf(
  { handle, role, name, bounds, mayTakeClicks }: Known,
  { caption }: Control,
  image: GreyImage,
) {
  const ink = caption && !EDITABLE.has(role) ? inkOf(image, caption) : undefined;
  return {
    handle,
    role: mayTakeClicks ? 'button' : role,
    name,
    type: 'seen',
    bounds,
    enabled: !ink || contrastOf(ink) >= FAINTEST_ENABLED,
    ...((EDITABLE.has(role) || role === 'canvas') && { editable: true }),
    ...((role === 'canvas' || role === 'text-area') && { contextMenu: true }),
    children: [],
  };
}
