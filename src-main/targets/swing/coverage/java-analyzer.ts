import { existsSync } from 'node:fs';
import type { ProbeHits } from '../../../model/test.ts';
import { AnalyzerProcess } from './analyzer-process.ts';
import { mergeUnits, type UnitCoverage } from '../../../coverage/unit-coverage.ts';
import type { CoverageAnalyzer, FileCoverage } from '../../../model/coverage.ts';
import { ownClasses, type ClassRoot } from './own-classes.ts';
import { readClasses } from './read-classes.ts';

export interface JavaCode {
  /** Jars and folders, the main one first. */
  classPath: string[];
  /** The names that coverage gives the program's source files, when there is source. */
  sourceFiles?: string[];
}

function readRoots(records: string[][]): ClassRoot[] {
  const roots: ClassRoot[] = [];
  for (const [kind, first = '', second = ''] of records) {
    if (kind === 'root') roots.push({ isFolder: first === 'folder', mainClass: second, classes: [] });
    else roots.at(-1)?.classes.push(first);
  }
  return roots;
}

/** Maps JaCoCo's probes to the methods, lines and branches of the program's own classes. */
export class JavaAnalyzer implements CoverageAnalyzer {
  readonly #code: JavaCode;
  readonly #classesByFile = new Map<string, Map<string, UnitCoverage>>();
  #process: AnalyzerProcess | undefined;
  #own: Set<string> | undefined;

  constructor(code: JavaCode) {
    this.#code = code;
  }

  async analyze(hits: ProbeHits[]): Promise<FileCoverage[]> {
    const process = (this.#process ??= new AnalyzerProcess(this.#code.classPath.filter(existsSync)));
    const all = this.#own ? [] : ownClasses(readRoots(await process.receive()), this.#code.sourceFiles);
    const own = (this.#own ??= new Set(all));
    process.send([
      ...all.map((name) => [name]),
      ...hits.filter(({ name }) => own.has(name)).map(({ name, id, count, bits }) => [name, id, count, bits]),
    ]);
    const changed = Map.groupBy(readClasses(await process.receive()), (each) => each.file);
    return [...changed].map(([file, classes]) => {
      const known = this.#classesByFile.get(file) ?? new Map<string, UnitCoverage>();
      for (const each of classes) known.set(each.name, each);
      this.#classesByFile.set(file, known);
      return mergeUnits(file, [...known.values()]);
    });
  }

  close(): void {
    this.#process?.close();
  }
}
