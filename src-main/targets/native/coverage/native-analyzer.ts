import { isAbsolute } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { mergeUnits, type UnitCoverage } from '../../../coverage/unit-coverage.ts';
import type { CoverageAnalyzer, FileCoverage } from '../../../model/coverage.ts';
import type { ProbeHits } from '../../../model/test.ts';
import { moduleOutline } from './module-outline.ts';
import { probesOf } from './module-probes.ts';
import type { Outline } from './outline.ts';
import { pythonOutlines } from './python-outlines.ts';

function unitsOf(id: string, { functions, lines }: Outline, bits: Buffer): UnitCoverage[] {
  const hasFired = (probe: number) => ((bits[probe >> 3] ?? 0) & (1 << (probe & 7))) !== 0;
  const functionsByFile = Map.groupBy(functions, ({ file }) => file);
  const linesByFile = Map.groupBy(lines, ({ file }) => file);
  return Array.from(new Set([...functionsByFile.keys(), ...linesByFile.keys()]), (file) => ({
    name: id,
    file,
    branches: { covered: 0, total: 0 },
    methods: (functionsByFile.get(file) ?? []).map(({ name, line, probe }) => ({
      name,
      line,
      covered: hasFired(probe),
    })),
    lines: (linesByFile.get(file) ?? []).map(({ line, probe }) => ({ line, covered: hasFired(probe) })),
  }));
}

/** Maps the probes of machine code and of Python to functions and lines. It counts what the program has loaded. */
export class NativeAnalyzer implements CoverageAnalyzer {
  readonly #outlines = new Map<string, Outline>();
  readonly #unitsByFile = new Map<string, Map<string, UnitCoverage>>();

  async analyze(hits: ProbeHits[]): Promise<FileCoverage[]> {
    await this.#outline(hits.filter(({ id, name }) => !this.#outlines.has(id) && isAbsolute(name)));
    const changed = new Set<string>();
    for (const { id, bits } of hits) {
      const outline = this.#outlines.get(id);
      for (const unit of outline ? unitsOf(id, outline, Buffer.from(bits, 'base64')) : []) {
        const units = this.#unitsByFile.get(unit.file) ?? new Map<string, UnitCoverage>();
        if (!isDeepStrictEqual(units.get(id), unit)) changed.add(unit.file);
        this.#unitsByFile.set(unit.file, units.set(id, unit));
      }
    }
    return Array.from(changed, (file) =>
      mergeUnits(file, [...(this.#unitsByFile.get(file)?.values() ?? [])]),
    );
  }

  close(): void {
    this.#outlines.clear();
  }

  /** Hits are named by their file's path. */
  async #outline(fresh: ProbeHits[]): Promise<void> {
    const { modules = [], scripts = [] } = Object.groupBy(fresh, ({ name }) =>
      probesOf(name).offsets.length > 0 ? 'modules' : 'scripts',
    );
    for (const { id, name } of modules) {
      if (probesOf(name).id === id) this.#outlines.set(id, moduleOutline(name));
    }
    const outlines = await pythonOutlines(scripts.map(({ name }) => name));
    for (const [index, { id }] of scripts.entries())
      this.#outlines.set(id, outlines[index] ?? { functions: [], lines: [] });
  }
}
