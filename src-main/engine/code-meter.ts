import { setTimeout as delay } from 'node:timers/promises';
import { CodeCoverage } from '../coverage/code-coverage.ts';
import { type CoverageAnalyzer, type FileCoverage, totalsOf } from '../model/coverage.ts';
import { openCoverageAnalyzer } from '../workers/open-coverage-analyzer.ts';
import type { MinedSource } from '../mine/mined-source.ts';
import type { ProbeHits } from '../model/test.ts';
import type { Session } from './session.ts';

/** Analysing takes a processor from the tests. */
const ANALYSE_EVERY_MS = 2000;
const LAST_ANALYSIS_MS = 1000;

/** Keeps a session's code coverage up to date. Trouble with coverage is a notice, never the end of a run. */
export class CodeMeter {
  readonly #session: Session;
  readonly #coverage: CodeCoverage;
  #analyzer: CoverageAnalyzer | undefined;
  #mined: MinedSource | undefined;
  /** The source decides which classes are the program's own, so analysing waits for mining. */
  #ready = false;
  #hasHits = false;
  #over = false;
  #files: FileCoverage[] = [];
  #dueAt = 0;

  constructor(session: Session, mining: Promise<MinedSource | undefined>, earlierHits: ProbeHits[]) {
    this.#session = session;
    this.#coverage = new CodeCoverage({
      analyze: async (hits) => (this.#analyzer ??= await this.#openAnalyzer())?.analyze(hits) ?? [],
      close: () => this.#analyzer?.close(),
    });
    this.#coverage.add(earlierHits);
    void mining.then((mined) => {
      this.#mined = mined;
      this.#ready = true;
    });
    session.onResult((_origin, _steps, { hits }) => {
      if (hits.length > 0) this.#hasHits = true;
      this.#coverage.add(hits);
    });
    session.onTick(() => {
      if (!this.#ready || Date.now() < this.#dueAt) return;
      this.#dueAt = Infinity;
      void this.#measure().then(() => (this.#dueAt = Date.now() + ANALYSE_EVERY_MS));
    });
  }

  get hits(): ProbeHits[] {
    return this.#coverage.hits();
  }

  /** The files, by their paths in the source folder. A slow last analysis gives way to the one before it. */
  async finish(): Promise<FileCoverage[]> {
    const patience = this.#files.length > 0 ? [delay(LAST_ANALYSIS_MS, undefined, { ref: false })] : [];
    await Promise.race([this.#measure(), ...patience]);
    this.#over = true;
    return this.#files.map((file) => ({ ...file, file: this.#mined?.paths[file.file] ?? file.file }));
  }

  close(): void {
    this.#coverage.close();
  }

  async #measure(): Promise<void> {
    const wanted = () => this.#hasHits && !this.#over;
    try {
      const files = wanted() ? await this.#coverage.files() : [];
      if (!wanted() || files.length === 0) return;
      this.#files = files;
      this.#session.totals.coverage = totalsOf(files);
    } catch (error) {
      // Ctrl-C also reaches the analyzer's process.
      if (wanted() && !this.#session.signal.aborted) {
        this.#session.notify(`Code coverage could not be measured to the end. ${(error as Error).message}`);
      }
      this.#over = true;
    }
  }

  async #openAnalyzer(): Promise<CoverageAnalyzer | undefined> {
    const sourceFiles = this.#mined && Object.keys(this.#mined.paths);
    return openCoverageAnalyzer(await this.#session.workers.describe(), sourceFiles);
  }
}
