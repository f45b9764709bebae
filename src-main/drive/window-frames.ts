import { union } from '../model/geometry.ts';
import type { Rect } from '../model/geometry.ts';

/** A window smaller than this, with its frame, has no room for a single button. */
const TINY_PIXELS = 40;
const ROOMY = { width: 640, height: 480 };
const SHRUNK = { width: 240, height: 160 };
const MARGIN_PIXELS = 24;
/** A widget further away than this many screens is in a pane that scrolls, and no window would hold it. */
const MOST_SCREENS = 3;

export function isTiny({ width, height }: Rect): boolean {
  return Math.min(width, height) < TINY_PIXELS;
}

export function roomyFrame({ width, height }: Rect): Rect {
  return { x: 0, y: 0, width: Math.max(width, ROOMY.width), height: Math.max(height, ROOMY.height) };
}

/** What the values of `resize` stand for. */
export function resizedFrame(frame: Rect, size: string): Rect | 'maximised' | undefined {
  const shrunk = (side: 'width' | 'height') => ({ [side]: Math.min(SHRUNK[side], frame[side] >> 1) });
  if (size === 'narrow') return { ...frame, ...shrunk('width') };
  if (size === 'short') return { ...frame, ...shrunk('height') };
  if (size === 'small and back') return { ...frame, ...shrunk('width'), ...shrunk('height') };
  return size === 'maximised' ? size : undefined;
}

/** A frame that holds a widget, is at least as large as the screen, and has the widget on the screen. */
export function frameShowing(widget: Rect | undefined, frame: Rect, screen: Rect): Rect {
  if (!widget) return screen;
  const padded = { ...widget, width: widget.width + MARGIN_PIXELS, height: widget.height + MARGIN_PIXELS };
  const inFrame = { ...padded, x: widget.x - frame.x, y: widget.y - frame.y };
  const { width, height } = union(union({ ...frame, x: 0, y: 0 }, inFrame), screen);
  if (width > MOST_SCREENS * screen.width || height > MOST_SCREENS * screen.height) return screen;
  const shift = (start: number, length: number, room: number) =>
    -Math.max(0, Math.min(start, start + length - room));
  return {
    x: shift(inFrame.x, inFrame.width, screen.width),
    y: shift(inFrame.y, inFrame.height, screen.height),
    width,
    height,
  };
}
