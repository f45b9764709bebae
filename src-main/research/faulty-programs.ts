import type { TestCase, TestResult } from '../model/test.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { openWorkers, type Workers } from '../workers/open-workers.ts';

/** Runs tests on a program with chosen faults in it. */
export interface FaultyPrograms {
  faults: string[];
  /** With no fault active, it is the reference. */
  run(test: TestCase, active: string[]): Promise<TestResult>;
  /**
   * The faults whose lines the reference has reached since the last call, each with its `Date.now()` time.
   * Programs that can tell must also be able to have several faults active at once.
   */
  takeReached?(): Map<string, number>;
  /** Keeps the programs from using the processor until they are needed again. */
  rest(): Promise<void>;
}

/** Whole builds, one for each fault, by the commands that start them. */
export class FaultyBuilds implements FaultyPrograms {
  readonly faults: string[];
  readonly #commands: Map<string, string[]>;
  readonly #reference: WorkerSettings;
  readonly #workers = new Map<string | undefined, Workers>();

  constructor(reference: WorkerSettings, commands: Map<string, string[]>) {
    this.faults = [...commands.keys()];
    this.#commands = commands;
    this.#reference = { ...reference, coverage: false };
  }

  async run(test: TestCase, [fault]: string[]): Promise<TestResult> {
    if (fault !== undefined && !this.#workers.has(fault)) await this.#close((other) => other !== undefined);
    const { program } = this.#reference;
    const command = (fault === undefined ? undefined : this.#commands.get(fault)) ?? program.command;
    const worker =
      this.#workers.get(fault) ?? openWorkers({ ...this.#reference, program: { ...program, command } }, 1);
    this.#workers.set(fault, worker);
    return worker.run(test);
  }

  rest(): Promise<void> {
    return this.#close(() => true);
  }

  async #close(isDone: (fault: string | undefined) => boolean): Promise<void> {
    for (const [fault, worker] of this.#workers) {
      if (!isDone(fault)) continue;
      this.#workers.delete(fault);
      await worker.close();
    }
  }
}
