import { execFileSync } from 'node:child_process';

/** Makes named pipes that only their owner can open. Node has no call for it. */
export function makePipes(...paths: string[]): void {
  execFileSync('mkfifo', ['-m', '600', ...paths]);
}
