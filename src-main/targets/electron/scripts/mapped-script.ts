import { AnyMap, LEAST_UPPER_BOUND, originalPositionFor } from '@jridgewell/trace-mapping';
import type { TraceMap } from '@jridgewell/trace-mapping';
import type { Position } from 'acorn';
import { outline } from './outline.ts';
import type { Point } from './outline.ts';

function isBefore(a: Position, b: Position): boolean {
  return (a.line - b.line || a.column - b.column) <= 0;
}

/** A generated script with its source map. Lines count from 1, and columns from 0. */
export class MappedScript {
  readonly #map: TraceMap;
  readonly #outline: () => Point[];
  #points: Point[] | undefined;

  /** Throws if the map is broken. */
  constructor(script: { text: string; isModule: boolean }, map: { text: string; url: string }) {
    this.#map = new AnyMap(map.text, map.url);
    this.#outline = () => outline(script.text, script.isModule);
  }

  get points(): Point[] {
    return (this.#points ??= this.#outline());
  }

  originalAt(position: Position) {
    const found = originalPositionFor(this.#map, position);
    return found.source === null
      ? originalPositionFor(this.#map, { ...position, bias: LEAST_UPPER_BOUND })
      : found;
  }

  /** What a function was called before it was minified. */
  nameOf({ name }: Point): string | undefined {
    return name && (this.originalAt(name.position).name ?? name.text);
  }

  functionAt(place: Position): Point | undefined {
    return this.points.findLast(
      ({ position, end }) => end && isBefore(position, place) && isBefore(place, end),
    );
  }
}
