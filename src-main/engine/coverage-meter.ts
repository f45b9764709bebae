import { CodeCoverage } from '../coverage/code-coverage.ts';
import { type CoverageAnalyzer, type FileCoverage, totalsOf } from '../model/coverage.ts';
import type { ProgramInfo } from '../model/executor.ts';
import type { ProbeHits } from '../model/test.ts';
import { openCoverageAnalyzer } from '../workers/open-coverage-analyzer.ts';
import { endsWithin } from './clock.ts';
import type { Context } from './context.ts';
import type { FinishedTest } from './events.ts';
import type { Mining } from './mining.ts';
import type { TestObserver } from './test-runner.ts';

/** Analysing takes a processor from the tests. */
const ANALYSE_EVERY_MS = 4000;
const LAST_ANALYSIS_MS = 1000;

/** Keeps a run's code coverage up to date. A failure to measure it is a notice, never the end of the run. */
export class CoverageMeter implements TestObserver {
  readonly #context: Context;
  readonly #mining: Mining;
  readonly #coverage: CodeCoverage;
  readonly #told = new WeakSet<FileCoverage>();
  #files: FileCoverage[] = [];
  #hasHits: boolean;
  #isOver = false;
  #dueAt = 0;

  constructor(context: Context, program: ProgramInfo, mining: Mining, earlierHits: ProbeHits[]) {
    let analyzer: CoverageAnalyzer | undefined;
    const sourceFiles = () => mining.source && Object.keys(mining.source.paths);
    this.#context = context;
    this.#mining = mining;
    this.#coverage = new CodeCoverage({
      analyze: async (hits) =>
        (await (analyzer ??= openCoverageAnalyzer(program, sourceFiles()))?.analyze(hits)) ?? [],
      close: () => analyzer?.close(),
    });
    this.#hasHits = this.#coverage.add(earlierHits) > 0;
  }

  get hits(): ProbeHits[] {
    return this.#coverage.hits();
  }

  hear({ result }: FinishedTest): void {
    const { clock } = this.#context;
    if (this.#coverage.add(result.hits) > 0) this.#hasHits = true;
    // The source decides which classes are the program's own, so analysing waits for mining.
    if (!this.#mining.isOver || clock.now() < this.#dueAt) return;
    this.#dueAt = Infinity;
    void this.#measure().then(() => (this.#dueAt = clock.now() + ANALYSE_EVERY_MS));
  }

  /** The files, by their paths in the source folder. A slow last analysis gives way to the one before it. */
  async finish(): Promise<FileCoverage[]> {
    await endsWithin(
      this.#context.clock,
      this.#files.length > 0 ? LAST_ANALYSIS_MS : Infinity,
      this.#measure(),
    );
    this.#isOver = true;
    this.#coverage.close();
    return this.#inSourceFolder(this.#files);
  }

  #inSourceFolder(files: FileCoverage[]): FileCoverage[] {
    return files.map((file) => ({ ...file, file: this.#mining.source?.paths[file.file] ?? file.file }));
  }

  async #measure(): Promise<void> {
    const { emit, signal } = this.#context;
    const isWanted = () => this.#hasHits && !this.#isOver;
    try {
      const files = isWanted() ? await this.#coverage.files() : [];
      if (!isWanted() || files.length === 0) return;
      const changed = files.filter((file) => !this.#told.has(file));
      for (const file of changed) this.#told.add(file);
      this.#files = files;
      emit({ type: 'coverage', changed: this.#inSourceFolder(changed), totals: totalsOf(files) });
    } catch (error) {
      // Ctrl-C also reaches the analyzer's process.
      const text = `Code coverage could not be measured to the end. ${(error as Error).message}`;
      if (isWanted() && !signal.aborted) emit({ type: 'notice', text });
      this.#isOver = true;
    }
  }
}
