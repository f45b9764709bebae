import type { ProbeHits } from '../../../model/test.ts';
import { mergeUnits, type UnitCoverage } from '../../../coverage/unit-coverage.ts';
import { sumOf, type CoverageAnalyzer, type FileCoverage } from '../../../model/coverage.ts';

/** The line of a statement, the negated line of a branch, or the line and name of a function. */
export type ScriptProbe = number | [line: number, name: string];

/**
 * What a script's probes stand for. As JSON it is the id of their hits, since only the running
 * program can read a script from its archive, its own URL scheme or its development server.
 */
export interface ScriptLayout {
  file: string;
  probes: ScriptProbe[];
}

function coverageOf({ id, bits }: ProbeHits): UnitCoverage {
  const { file, probes } = JSON.parse(id) as ScriptLayout;
  const bytes = atob(bits);
  const methods: UnitCoverage['methods'] = [];
  const lines = probes.map((probe, index) => {
    const covered = ((bytes.charCodeAt(index >> 3) >> (index & 7)) & 1) === 1;
    if (typeof probe === 'number') {
      return {
        line: Math.abs(probe),
        covered,
        ...(probe < 0 && { branches: { covered: Number(covered), total: 1 } }),
      };
    }
    const [line, name] = probe;
    methods.push({ name: name || '(anonymous)', line, covered });
    return { line, covered };
  });
  return {
    name: file,
    file,
    methods,
    lines,
    branches: sumOf(lines.flatMap(({ branches }) => branches ?? [])),
  };
}

/** Functions are numbered through the whole file, since several of its parts may have one of the same name. */
function mergeParts(file: string, parts: UnitCoverage[]): FileCoverage {
  const merged = mergeUnits(file, parts);
  const methods = merged.methods.map((method, index) => ({ ...method, name: `${method.name}#${index + 1}` }));
  return { ...merged, methods };
}

/** Coverage of JavaScript, by source file. It knows only the files of which something has run. */
export class ScriptAnalyzer implements CoverageAnalyzer {
  /** By file and id: a page has several inline scripts, and a module may be bundled twice. */
  readonly #parts = new Map<string, Map<string, UnitCoverage>>();

  analyze(hits: ProbeHits[]): Promise<FileCoverage[]> {
    const changed = new Map<string, Map<string, UnitCoverage>>();
    for (const unit of hits) {
      const parts = this.#parts.get(unit.name) ?? new Map<string, UnitCoverage>();
      this.#parts.set(unit.name, parts.set(unit.id, coverageOf(unit)));
      changed.set(unit.name, parts);
    }
    return Promise.resolve([...changed].map(([file, parts]) => mergeParts(file, [...parts.values()])));
  }

  close(): void {
    this.#parts.clear();
  }
}
