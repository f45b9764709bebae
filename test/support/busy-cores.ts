import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';

/** Keeps every core busy while `work` runs. Each spinner has its own session, so the scheduler gives it a full share. */
export async function withBusyCores<T>(work: () => Promise<T>): Promise<T> {
  const spin = `const parent = process.ppid; while (process.ppid === parent);`;
  const spinners = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ['-e', spin], { stdio: 'ignore', detached: true }),
  );
  try {
    return await work();
  } finally {
    for (const spinner of spinners) spinner.kill();
  }
}
