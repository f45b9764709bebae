export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/** The pixel that lies the given fractions of the way across and down a rectangle. */
export function pointIn(rect: Rect, across = 0.5, down = 0.5): Point {
  return {
    x: rect.x + Math.round((rect.width - 1) * across),
    y: rect.y + Math.round((rect.height - 1) * down),
  };
}

export function intersection(a: Rect, b: Rect): Rect | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function union(a: Rect, b: Rect): Rect {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

export function encloses(outer: Rect, inner: Rect): boolean {
  const corner = { x: inner.x + inner.width - 1, y: inner.y + inner.height - 1 };
  return contains(outer, inner) && contains(outer, corner);
}
