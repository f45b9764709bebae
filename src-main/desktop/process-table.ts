import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessStatus {
  id: number;
  group: number;
  threads: number;
  /** Time on a processor, over all its threads. */
  cpuMs: number;
  /** As `waitpid` would give it; set once the process has ended and until its parent collects it. */
  waitStatus?: number;
}

const MS_PER_TICK = 10;

/** Empty when the process has gone, which it may do at any moment. */
export function readProcessFile(id: number, name: string): string {
  try {
    return readFileSync(`/proc/${id}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** A negative id asks about a process group. */
export function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

export function statusOf(id: number): ProcessStatus | undefined {
  const stat = readProcessFile(id, 'stat');
  if (stat === '') return undefined;
  const afterName = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const field = (numberInManual: number) => Number(afterName[numberInManual - 3]);
  const threads = field(20);
  // A process whose first thread has ended shows as a zombie while its other threads run on.
  const ended = afterName[0] === 'Z' && threads <= 1;
  return {
    id,
    group: field(5),
    threads,
    cpuMs: (field(14) + field(15)) * MS_PER_TICK,
    waitStatus: ended ? field(52) : undefined,
  };
}

export function isLive(id: number): boolean {
  const status = statusOf(id);
  return status !== undefined && status.waitStatus === undefined;
}

function numberedEntries(folder: string): number[] {
  try {
    return readdirSync(folder).map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}

export function threadsOf(id: number): number[] {
  return numberedEntries(`/proc/${id}/task`);
}

/** Oldest first, with those that have ended but are not yet collected. */
export function childrenOf(id: number): number[] {
  return threadsOf(id).flatMap((thread) =>
    (readProcessFile(id, `task/${thread}/children`).match(/\d+/g) ?? []).map(Number),
  );
}

/** Stops early once it has more than `enough`, so that a fork bomb cannot keep it busy. */
export function descendantsOf(id: number, enough = Infinity): number[] {
  const found = childrenOf(id);
  for (const parent of found) {
    if (found.length > enough) break;
    found.push(...childrenOf(parent));
  }
  return found;
}

export function membersOf(group: number): number[] {
  return numberedEntries('/proc').filter((id) => statusOf(id)?.group === group);
}
