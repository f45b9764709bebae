import { CodeCoverage } from '../../coverage/code-coverage.ts';
import type { CoverageAnalyzer, FileCoverage } from '../../coverage/coverage.ts';
import { JavaAnalyzer } from '../../coverage/java-analyzer.ts';
import type { MinedSource } from '../../mine/mined-source.ts';
import type { ProbeHits } from '../../model/test.ts';
import type { Session } from './session.ts';

/** Analysing takes a processor from the tests. */
const ANALYSE_EVERY_MS = 2000;

/** Keeps a session's code coverage up to date. Trouble with coverage is a notice, never the end of a run. */
export class CodeMeter {
  readonly #session: Session;
  readonly #coverage: CodeCoverage;
  #analyzer: CoverageAnalyzer | undefined;
  #mined: MinedSource | undefined;
  /** The source decides which classes are the program's own, so analysing waits for mining. */
  #ready = false;
  #hasHits = false;
  #broken = false;
  #dueAt = 0;

  constructor(session: Session, mining: Promise<MinedSource | undefined>, earlierHits: ProbeHits[]) {
    this.#session = session;
    this.#coverage = new CodeCoverage({
      analyze: (hits) => (this.#analyzer ??= this.#openAnalyzer()).analyze(hits),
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
      void this.measure().then(() => (this.#dueAt = Date.now() + ANALYSE_EVERY_MS));
    });
  }

  get hits(): ProbeHits[] {
    return this.#coverage.hits();
  }

  /** Updates the session's totals, and gives the files by their paths in the source folder. */
  async measure(): Promise<FileCoverage[]> {
    if (!this.#hasHits || this.#broken) return [];
    try {
      const files = await this.#coverage.files();
      if (files.length > 0) this.#session.totals.coverage = await this.#coverage.totals();
      return files.map((file) => ({ ...file, file: this.#mined?.paths[file.file] ?? file.file }));
    } catch (error) {
      this.#broken = true;
      this.#session.notify(`Code coverage could not be measured to the end. ${(error as Error).message}`);
      return [];
    }
  }

  close(): void {
    this.#coverage.close();
  }

  #openAnalyzer(): CoverageAnalyzer {
    const sourceFiles = this.#mined && Object.keys(this.#mined.paths);
    return new JavaAnalyzer({ classPath: this.#session.workers.classPath, sourceFiles });
  }
}
