import { ProbeSet } from '../model/probe-set.ts';
import type { ProbeHits } from '../model/test.ts';
import {
  totalsOf,
  type CoverageAnalyzer,
  type CoverageTotals,
  type FileCoverage,
} from '../model/coverage.ts';

/** A run's code coverage. Adding hits is cheap; only code whose hits have grown is analysed again. */
export class CodeCoverage {
  readonly #probes = new ProbeSet();
  readonly #files = new Map<string, FileCoverage>();
  readonly #analyzer: CoverageAnalyzer;
  #analysedSize: number | undefined;
  #analysis: Promise<void> = Promise.resolve();

  constructor(analyzer: CoverageAnalyzer) {
    this.#analyzer = analyzer;
  }

  /** Returns how many probes were new. */
  add(hits: readonly ProbeHits[]): number {
    return this.#probes.add(hits);
  }

  /** All hits so far, to store and `add` again when a run resumes. */
  hits(): ProbeHits[] {
    return this.#probes.hits();
  }

  async totals(): Promise<CoverageTotals> {
    return totalsOf(await this.files());
  }

  async files(): Promise<FileCoverage[]> {
    await (this.#analysis = this.#analysis.then(() => this.#catchUp()));
    return [...this.#files.values()].sort((a, b) => (a.file < b.file ? -1 : 1));
  }

  close(): void {
    this.#analyzer.close();
  }

  async #catchUp(): Promise<void> {
    if (this.#analysedSize === this.#probes.size) return;
    const grown = this.#probes.hits(this.#analysedSize);
    this.#analysedSize = this.#probes.size;
    for (const file of await this.#analyzer.analyze(grown)) this.#files.set(file.file, file);
  }
}
