import type { ParsedDesign } from '../design/parse-design.ts';
import type { MinedSource } from '../mine/mined-source.ts';
import type { KnownBug } from '../model/bug.ts';
import type { Executor } from '../model/executor.ts';
import type { ExploredProgram } from '../model/run.ts';
import type { WorkerSettings } from '../model/worker-settings.ts';
import type { PausableClock } from './clock.ts';
import type { EngineEvent } from './events.ts';
import type { Schedule } from './schedule.ts';

/** All that the engine is given. It opens no store and no worker, and reads no other clock. */
export interface Context {
  executor: Executor;
  clock: PausableClock;
  schedule: Schedule;
  /** Aborted by the tester, or by a fault such as a full disk. */
  signal: AbortSignal;
  emit: (event: EngineEvent) => void;

  /** What the executor's workers were given. */
  settings: WorkerSettings;
  /** `parsed` is read without a model, so its event names are still unchecked. */
  design: { name: string; text: string; parsed: ParsedDesign };
  knownBugs: KnownBug[];
  /** What an earlier run learned, perhaps of another build. */
  stored: ExploredProgram | undefined;
  /** Absent without a source folder. */
  mine?: (signal: AbortSignal) => Promise<MinedSource>;
}
