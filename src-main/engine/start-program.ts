import { UserError } from '../model/user-error.ts';
import type { TestResult } from '../model/test.ts';
import type { Session } from './session.ts';

/** Starts the program on every worker, with a test of no steps. */
export async function startProgram({
  executor,
  budget,
  subject,
  signal,
  inBudget,
}: Session): Promise<TestResult[]> {
  const began = Date.now();
  try {
    return await Promise.all(
      Array.from({ length: Math.max(1, executor.capacity) }, (_, worker) =>
        executor.run({ steps: [], portraits: worker === 0, failureFrame: true }, inBudget),
      ),
    );
  } catch (error) {
    const { toStartMs } = budget;
    const hurried = toStartMs < subject.settings.program.startTimeoutMs && Date.now() - began >= toStartMs;
    if (!hurried || signal.aborted || !(error instanceof UserError)) throw error;
    const remedy =
      'Check that the command starts a desktop program. If it is only slow, give a larger budget.';
    throw new UserError(error.message, remedy, error.output);
  }
}
