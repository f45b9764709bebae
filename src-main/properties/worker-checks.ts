import type { CheckTally } from '../model/check.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import { BuiltIns } from './built-ins.ts';
import { Pacing } from './pacing.ts';
import { TestersChecks } from './testers-checks.ts';

/** A worker's properties and invariants, with what it remembers of them from test to test. */
export class WorkerChecks {
  readonly builtIns: BuiltIns;
  readonly pacing = new Pacing();
  testers: TestersChecks | undefined;
  readonly #path: string | undefined;

  constructor({ oracles, checks }: WorkerSettings) {
    this.builtIns = new BuiltIns(oracles.properties);
    this.#path = checks?.path;
  }

  /** Throws a `UserError` if the tester's checks cannot be loaded. */
  async load(): Promise<void> {
    if (this.#path !== undefined) this.testers ??= await TestersChecks.open(this.#path);
  }

  takeTallies(): Record<string, CheckTally> {
    return { ...this.builtIns.takeTallies(), ...this.testers?.takeTallies() };
  }

  close(): void {
    this.testers?.close();
  }
}
