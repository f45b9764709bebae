import { closeSync, openSync, readSync } from 'node:fs';
import { readProcessFile, threadsOf } from './process-table.ts';

/** The system calls in which an event loop sleeps, by their numbers on this processor. */
const { poll: POLL, ppoll: PPOLL } =
  process.arch === 'x64' ? { poll: '7', ppoll: '271' } : { poll: undefined, ppoll: '73' };

export interface Activity {
  /** Whether a thread is running, or waiting for a processor or a disk. */
  isBusy: boolean;
  /** Differs between two looks at rest if any thread has run in between. */
  fingerprint: string;
}

/** What the kernel says these processes are doing. Of the `servers`, only the first thread matters. */
export function activityOf(processIds: number[], servers: number[]): Activity {
  let fingerprint = '';
  for (const status of statusesOf(processIds, servers)) {
    if (/^State:\t[RD]/m.test(status)) return { isBusy: true, fingerprint: '' };
    fingerprint += status.slice(status.indexOf('voluntary_ctxt_switches'));
  }
  return { isBusy: false, fingerprint };
}

/** First threads come first: one of them is most often the busy one, and Electron has over a hundred others. */
function* statusesOf(processIds: number[], servers: number[]): Generator<string> {
  for (const id of [...servers, ...processIds]) yield readProcessFile(id, `task/${id}/status`);
  for (const id of processIds) {
    for (const thread of threadsOf(id)) if (thread !== id) yield readProcessFile(id, `task/${thread}/status`);
  }
}

/** Starts a clock that stands still while a busy machine keeps any of these processes waiting for a processor. */
export function fairStopwatch(processIds: number[]): () => number {
  const began = performance.now();
  const before = processIds.map((id) => [id, starvedMs(id)] as const);
  return () => performance.now() - began - Math.max(0, ...before.map(([id, ms]) => starvedMs(id) - ms));
}

function starvedMs(id: number): number {
  return Number(readProcessFile(id, 'schedstat').split(' ')[1] ?? 0) / 1e6;
}

/** The time-out with which a process's event loop went to sleep, which is when its next timer is due. Nought if it runs. */
export function nextTimerMs(id: number): number {
  const [call, , , timeout = '0'] = readProcessFile(id, 'syscall').split(' ');
  if (call?.startsWith('running')) return 0;
  if (call === PPOLL) return BigInt(timeout) === 0n ? Infinity : readTimespecMs(id, BigInt(timeout));
  const ms = call === POLL ? Number(BigInt.asIntN(32, BigInt(timeout))) : -1;
  return ms < 0 ? Infinity : ms;
}

function readTimespecMs(id: number, address: bigint): number {
  const timespec = new BigInt64Array(2);
  try {
    const memory = openSync(`/proc/${id}/mem`, 'r');
    try {
      readSync(memory, timespec, 0, timespec.byteLength, address);
    } finally {
      closeSync(memory);
    }
  } catch {
    return Infinity;
  }
  return Number(timespec[0]) * 1000 + Number(timespec[1]) / 1e6;
}
