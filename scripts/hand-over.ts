import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs a command on this terminal, and resolves with its exit status. */
export async function handOver([name = '', ...words]: string[]): Promise<number> {
  const child = spawn(name, words, { stdio: 'inherit' });
  // The terminal sends Ctrl-C to the command too, which then decides when to end.
  const wait = () => undefined;
  const passOn = () => child.kill();
  process.on('SIGINT', wait).on('SIGTERM', passOn);
  const [code] = (await once(child, 'exit')) as [number | null];
  process.off('SIGINT', wait).off('SIGTERM', passOn);
  return code ?? 2;
}
