import { execFileSync } from 'node:child_process';
import { copyFileSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { JavaParser } from '../../../src-main/mine/java/java-parser.ts';
import { DEFAULT_ORACLES } from '../../../src-main/model/finding.ts';
import { NO_GRANTS, programFrom } from '../../../src-main/model/program.ts';
import { Random } from '../../../src-main/model/random.ts';
import type { TestCase } from '../../../src-main/model/test.ts';
import type { WorkerSettings } from '../../../src-main/model/worker-settings.ts';
import { LocalWorkers } from '../../../src-main/workers/local/local-workers.ts';
import type { FaultyPrograms } from '../../../src-main/research/faulty-programs.ts';
import { withWorker } from '../../../src-main/workers/open-workers.ts';
import type { SwingProgram } from '../../support/swing-programs.ts';
import { sitesIn, withSwitches, type Site } from './seed-faults.ts';

export interface LoadedProject extends SwingProgram {
  /** The source files to seed, as a glob. */
  files: string;
  /** How many of the faults to use. */
  faults: number;
  javaOptions?: string[];
  design?: string;
}

const HANG_MS = 4000;
/** Their library is not installed with the program. */
const BUILD_ONLY_ANNOTATIONS = /import javax\.annotation\..*|@(Nonnull|Nullable)\b/g;

/** A real program rebuilt with a switch at every site of a fault, so that one warm process serves for all. */
export class SeededProgram implements FaultyPrograms {
  readonly settings: WorkerSettings;
  faults: string[] = [];
  readonly #switches: string;
  #worker: LocalWorkers | undefined;

  /** Keeps a random sample of the faults. Those that start-up reaches need no test, and are left out. */
  static async build(subject: LoadedProject, folder: string): Promise<SeededProgram> {
    const program = new SeededProgram(subject, folder);
    const sites = await rebuild(subject, folder);
    await withWorker(program.settings, (worker) => worker.run({ steps: [], lingerMs: 1000 }));
    const atStart = program.takeReached();
    const later = sites.map((_, number) => String(number)).filter((fault) => !atStart.has(fault));
    program.faults = new Random(1).shuffled(later).slice(0, subject.faults);
    return program;
  }

  private constructor({ command, javaOptions = [] }: LoadedProject, folder: string) {
    this.#switches = join(folder, 'switches');
    mkdirSync(this.#switches, { recursive: true });
    for (const name of ['active', 'reached']) writeFileSync(join(this.#switches, name), '');
    const words = command
      .slice(1)
      .map((word) => (word.endsWith('.jar') ? join(folder, basename(word)) : word));
    const program = {
      ...programFrom(['java', ...javaOptions, ...words], folder),
      environment: { FAULT_SWITCHES: this.#switches },
      grants: { ...NO_GRANTS, writable: [this.#switches] },
    };
    this.settings = { program, setUp: [], oracles: { ...DEFAULT_ORACLES, hangMs: HANG_MS }, coverage: true };
  }

  async run(test: TestCase, active: string[]) {
    this.#worker ??= new LocalWorkers({ ...this.settings, coverage: false }, 1);
    writeFileSync(join(this.#switches, 'active'), active.join('\n'));
    try {
      return await this.#worker.run(test);
    } finally {
      for (const name of ['active', 'reached']) writeFileSync(join(this.#switches, name), '');
    }
  }

  takeReached(): Map<string, number> {
    const file = join(this.#switches, 'reached');
    const notes = [...readFileSync(file, 'utf8').matchAll(/(\d+) (\d+)/g)];
    writeFileSync(file, '');
    return new Map(notes.map(([, fault, time]) => [fault, Number(time)]));
  }

  /** A fresh start shows no animation, and keeps the process warm. */
  async rest(): Promise<void> {
    await this.run({ steps: [] }, []);
  }

  async close(): Promise<void> {
    await this.#worker?.close();
  }
}

/** Compiles the seeded files against the program's jar, into a copy of it. */
async function rebuild(subject: LoadedProject, folder: string): Promise<Site[]> {
  const parser = await JavaParser.load();
  const source = subject.source();
  const paths = globSync(subject.files, { cwd: source }).sort();
  const read = (path: string) => readFileSync(join(source, path), 'utf8').replace(BUILD_ONLY_ANNOTATIONS, '');
  const roots = paths.map((path) => parser.parse(path, read(path)).root);
  const sites = roots.flatMap(sitesIn);
  const files = roots.map(({ file }) => {
    const own = sites.flatMap((site, number) => (site.node.file === file ? [[site, number] as const] : []));
    const seeded = join(folder, basename(file.path));
    writeFileSync(seeded, withSwitches(file.text, new Map(own)));
    return seeded;
  });
  const jar = subject.command.find((word) => word.endsWith('.jar')) ?? '';
  const [classes, copy] = [join(folder, 'classes'), join(folder, basename(jar))];
  const fault = join(import.meta.dirname, 'Fault.java');
  execFileSync('javac', ['-g', '-nowarn', '-encoding', 'UTF-8', '-cp', jar, '-d', classes, fault, ...files], {
    stdio: 'pipe',
  });
  copyFileSync(jar, copy);
  execFileSync('jar', ['--update', '--file', copy, '-C', classes, '.']);
  return sites;
}
