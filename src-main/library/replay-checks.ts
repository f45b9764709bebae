import type { Replay } from '../files/replay-file.ts';
import { isTestersCheck } from '../model/check.ts';
import { UserError } from '../model/user-error.ts';
import { checksOfDesignFile } from './checks-file.ts';

/**
 * Gives a replay the checks of the design that the tester named. They run outside the sandbox, so those of
 * the file's own design run only if the tester trusts the file.
 */
export function withChecks<Each extends Replay & { file: string }>(
  replay: Each,
  { design, trust }: { design?: string; trust?: boolean },
): Each {
  const { property } = replay.expected ?? {};
  const isNeeded = isTestersCheck(property);
  const checks = checksOfDesignFile(design ?? (trust && isNeeded ? replay.design : undefined));
  if (checks || !isNeeded) return { ...replay, checks };
  throw new UserError(
    `${replay.file} needs the check ${property}, and a replay file runs no code that you did not name.`,
    `Add --design with the design that has it${replay.design === undefined ? '' : `: --design ${replay.design}`}.`,
  );
}
