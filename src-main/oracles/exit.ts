import type { Exit } from '../desktop/sandbox.ts';
import type { Finding } from '../model/finding.ts';
import type { Oracle } from './oracle.ts';

function messageFor({ code, signal, limit }: Exit): string {
  if (limit) return `Ended for using ${limit}`;
  return signal ? `Killed by ${signal}` : `Exited with status ${String(code)}`;
}

export function isAbnormal(ending: Exit | undefined): ending is Exit {
  return Boolean(ending?.code) || (ending?.signal ?? ending?.limit) !== undefined;
}

/** A crash of the program or of one of its processes, told in its last words if it had any. */
export const exit: Oracle = ({ reported, traces, exit: ending }) => {
  const crashes = [...traces, ...reported].filter(({ kind }) => kind === 'exit');
  if (!isAbnormal(ending)) return crashes;
  const bare: Finding = { kind: 'exit', origin: 'process', message: messageFor(ending), stack: '' };
  if (ending.limit) return [bare];
  // A runtime ends with a status, or PyQt with an abort, when an exception is not caught.
  const thrown = [...reported, ...traces].some(({ origin }) => origin === 'uncaught');
  if (thrown && (ending.signal ?? 'SIGABRT') === 'SIGABRT') return [];
  const printed = ending.signal ? undefined : traces.findLast(({ origin }) => origin === 'printed');
  return [crashes.at(-1) ?? printed ?? bare];
};
