import { hash } from 'node:crypto';
import { gestureOf } from '../../model/describe-step.ts';
import type { Model } from '../../model/event.ts';
import type { ProgramInfo } from '../../model/executor.ts';
import { ModelBuilder } from '../../model/model-builder.ts';
import { soundsSecret } from '../../model/secrets.ts';
import type { TestResult } from '../../model/test.ts';
import { UserError } from '../../model/user-error.ts';
import type { WorkerSettings } from '../../model/worker-settings.ts';
import type { Context } from '../context.ts';

export interface StartedProgram {
  program: ProgramInfo;
  /** Identifies the program's code together with all that the design starts it with. */
  build: string;
  model: ModelBuilder;
  /** One for each worker. The first has the state of the start screen. */
  results: TestResult[];
}

const IF_ONLY_SLOW =
  'Check that the command starts a desktop program. If it is only slow, give a larger budget.';

async function startOnEveryWorker({ executor, clock, schedule, settings, signal }: Context) {
  const began = clock.now();
  const inBudget = AbortSignal.any([signal, schedule.timeUp]);
  const starts = Array.from({ length: Math.max(1, executor.capacity) }, (_, worker) =>
    executor.run({ steps: [], portraits: worker === 0, states: worker === 0, failureFrame: true }, inBudget),
  );
  try {
    return await Promise.all(starts);
  } catch (error) {
    const { startLimitMs } = schedule;
    const hurried = startLimitMs < settings.program.startTimeoutMs && clock.now() - began >= startLimitMs;
    if (!hurried || signal.aborted || !(error instanceof UserError)) throw error;
    throw new UserError(error.message, IF_ONLY_SLOW, error.output);
  }
}

/** What the design starts the program with. A new password makes no new build, and its hash must not be stored. */
function circumstancesOf({ program: { environment, variables = {}, fixtures }, setUp }: WorkerSettings) {
  const isSecret = (name: string) => name in variables || soundsSecret(name);
  return [
    fixtures,
    Object.entries(environment).map(([name, value]) => (isSecret(name) ? name : [name, value])),
    setUp.map(({ event, value }) => (gestureOf(event) === 'type' ? event : [event, value])),
  ];
}

/** Starts the program on every worker. A stored model of this very build is taken up if `reuse` agrees. */
export async function startProgram(
  context: Context,
  reuse: (stored: Model) => boolean,
): Promise<StartedProgram> {
  const { executor, settings, stored, emit } = context;
  emit({ type: 'phase', phase: 'starting' });
  const results = await startOnEveryWorker(context);
  const program = await executor.describe();
  // A mended check, like a mended program, can close a bug.
  const checks = settings.checks ? [settings.checks.digest] : [];
  const build = hash('sha1', JSON.stringify([program.build, circumstancesOf(settings), ...checks]));
  const model = new ModelBuilder(stored?.build === build && reuse(stored.model) ? stored.model : undefined);
  emit({ type: 'started', program });
  return { program, build, model, results };
}
