import { lstatSync, readdirSync, statfsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readProcessFile, statusOf } from './process-table.ts';

const MB = 1024 * 1024;

export const LIMITS = {
  processes: 200,
  threads: 4000,
  memoryMb: 4096,
  scratchMb: 1024,
  scratchFiles: 20_000,
  /** Between two steps. */
  outputMb: 64,
};

export interface Usage {
  processIds: number[];
  scratchRoot: string;
  outputLength: number;
}

/** Says which limit the program has passed, if any. */
export function passedLimit({ processIds, scratchRoot, outputLength }: Usage): string | undefined {
  const total = (measure: (id: number) => number) => processIds.reduce((sum, id) => sum + measure(id), 0);
  const over = (limit: number, what: string) => `more than ${limit} ${what}`;
  if (processIds.length > LIMITS.processes) return over(LIMITS.processes, 'processes');
  if (total((id) => statusOf(id)?.threads ?? 0) > LIMITS.threads) return over(LIMITS.threads, 'threads');
  if (total(memoryOf) + privateSharedMemory(processIds) > LIMITS.memoryMb * MB)
    return over(LIMITS.memoryMb, 'MB of memory');
  if (outputLength > LIMITS.outputMb * MB) return over(LIMITS.outputMb, 'MB of output in one step');
  const { files, bytes } = diskUse(scratchRoot);
  if (files > LIMITS.scratchFiles) return over(LIMITS.scratchFiles, 'scratch files');
  if (bytes > LIMITS.scratchMb * MB) return over(LIMITS.scratchMb, 'MB of scratch files');
  return undefined;
}

/** Mapped files are left out: the kernel can drop them, and processes share them. */
function memoryOf(id: number): number {
  const sizes = readProcessFile(id, 'status').matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s*(\d+)/gm);
  return sizes.reduce((sum, [, kilobytes]) => sum + Number(kilobytes) * 1024, 0);
}

/** Files in the sandbox's own `/dev` take memory, though they belong to no process. */
function privateSharedMemory(processIds: number[]): number {
  try {
    const folder = `/proc/${processIds.at(0) ?? ''}/root/dev`;
    const { blocks, bfree, bsize } = statfsSync(folder);
    return statSync(folder).dev === statSync('/dev').dev ? 0 : (blocks - bfree) * bsize;
  } catch {
    return 0;
  }
}

function diskUse(root: string): { files: number; bytes: number } {
  const use = { files: 0, bytes: 0 };
  const folders = [root];
  for (const folder of folders) {
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true })) {
        if (entry.isSymbolicLink()) continue;
        if (++use.files > LIMITS.scratchFiles) return use;
        const path = join(folder, entry.name);
        if (entry.isDirectory()) folders.push(path);
        else use.bytes += (lstatSync(path, { throwIfNoEntry: false })?.blocks ?? 0) * 512;
      }
    } catch {
      // The program has removed the folder in the meantime.
    }
  }
  return use;
}
