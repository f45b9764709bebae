import type { Executor, ProgramInfo } from '../../model/executor.ts';
import type { Program, ToolkitName } from '../../model/program.ts';
import type { Picture, TestCase, TestResult } from '../../model/test.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import { buildOf, type LoadedProgram } from '../identity/build-of.ts';
import { SlotPool } from '../pool/slot-pool.ts';
import { LocalSlot, type ProgramRecord } from './local-slot.ts';
import type { LiveView } from './worker-protocol.ts';

const LIVE_VIEW: LiveView = { everyMs: 500, maxWidth: 800, cropped: true };

/** Workers on this machine. */
export class LocalWorkers implements Executor {
  readonly capacity: number;
  readonly #program: Program;
  readonly #record: ProgramRecord = { hasStarted: false };
  readonly #slots: LocalSlot[];
  readonly #pool = new SlotPool();
  readonly #watchers = new Set<(worker: number, frame: Picture) => void>();
  #build: Promise<string> | undefined;

  constructor(settings: WorkerSettings, count: number) {
    this.#program = settings.program;
    // There is only one mouse on a visible desktop.
    this.capacity = settings.program.grants.visibleDesktop ? 1 : count;
    this.#slots = Array.from({ length: this.capacity }, (_, index) => {
      return new LocalSlot(settings, this.#record, (frame) => {
        for (const watcher of this.#watchers) watcher(index, frame);
      });
    });
    for (const slot of this.#slots) this.#pool.add(slot);
  }

  /** Known after the first test. */
  get toolkit(): ToolkitName | undefined {
    return this.#record.loaded?.toolkit;
  }

  /** Takes over what an earlier start of the same program showed. */
  assume(loaded: LoadedProgram): this {
    this.#record.loaded = loaded;
    return this;
  }

  run(test: TestCase, signal?: AbortSignal): Promise<TestResult> {
    return this.#pool.run(test, signal);
  }

  /** Known after the first test. */
  get loaded(): LoadedProgram {
    if (!this.#record.loaded) throw new Error('No test has run yet.');
    return this.#record.loaded;
  }

  async describe(): Promise<ProgramInfo> {
    const { toolkit, codeLocations } = this.loaded;
    return { toolkit, codeLocations, build: await (this.#build ??= buildOf(this.#program, this.loaded)) };
  }

  /** Shows each worker's screen until the returned function is called. */
  watch(onFrame: (worker: number, frame: Picture) => void): () => void {
    const tell = () => {
      for (const slot of this.#slots) slot.watch(this.#watchers.size > 0 ? LIVE_VIEW : null);
    };
    this.#watchers.add(onFrame);
    tell();
    return () => {
      this.#watchers.delete(onFrame);
      tell();
    };
  }

  /** Has every worker tell again what it has seen, after a result was lost on its way to the model. */
  forgetDiscoveries(): void {
    for (const slot of this.#slots) slot.forgetDiscoveries();
  }

  async close(): Promise<void> {
    this.#pool.close();
    await Promise.all(this.#slots.map((slot) => slot.close()));
  }
}
