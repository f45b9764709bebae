import type { Protocol } from 'devtools-protocol';
import type { ScriptLayout, ScriptProbe } from './script-analyzer.ts';
import type { ProbeHits } from '../../../model/test.ts';
import type { Point } from './outline.ts';

/** Where a point was written. Nothing if that is not in the program's own code. */
export type Locate = (point: Point) => { file: string; line: number; name?: string } | undefined;

interface Unit {
  id: string;
  file: string;
  /** For each of its probes, the index of its point. */
  indexes: number[];
}

/** The coverage probes of one script, with a unit for each source file that went into it. */
export class ScriptProbes {
  readonly #offsets: number[] = [];
  readonly #units: Unit[];

  constructor(points: Point[], locate: Locate) {
    const placed = points.flatMap((point) => {
      const place = locate(point);
      return place ? { ...place, kind: point.kind, index: this.#offsets.push(point.offset) - 1 } : [];
    });
    this.#units = [...Map.groupBy(placed, ({ file }) => file)].map(([file, own]) => {
      const probes = own.map(({ kind, line, name = '' }): ScriptProbe => {
        if (kind === 'function') return [line, name];
        return kind === 'branch' ? -line : line;
      });
      const id = JSON.stringify({ file, probes } satisfies ScriptLayout);
      return { id, file, indexes: own.map(({ index }) => index) };
    });
  }

  hitsIn(functions: Protocol.Profiler.FunctionCoverage[]): ProbeHits[] {
    const ran = new Uint8Array(this.#offsets.length);
    // V8 lists each range after the one that it lies in, and the innermost counts.
    for (const { startOffset, endOffset, count } of functions.flatMap(({ ranges }) => ranges)) {
      ran.fill(Math.sign(count), this.#firstFrom(startOffset), this.#firstFrom(endOffset));
    }
    return this.#units
      .filter(({ indexes }) => indexes.some((index) => ran[index]))
      .map(({ id, file, indexes }) => {
        const bits = Buffer.alloc(Math.ceil(indexes.length / 8));
        indexes.forEach(
          (index, probe) =>
            (bits[probe >> 3] = bits.readUInt8(probe >> 3) | ((ran[index] ?? 0) << (probe & 7))),
        );
        return { id, name: file, count: indexes.length, bits: bits.toString('base64') };
      });
  }

  #firstFrom(offset: number): number {
    let [low, high] = [0, this.#offsets.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#offsets[middle] ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
