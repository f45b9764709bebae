import { createReadStream, existsSync, readlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readProcessFile } from '../../desktop/process-table.ts';

/** How Rummage gets into a build of Electron. The pipe reaches only its pages. */
export type Entrance = 'preload' | 'inspector' | 'pipe';

/** In the executable, this is followed by a version, a count, and a digit for each fuse. */
const FUSE_SENTINEL = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX';
const FUSE = { nodeOptions: 2, inspectArguments: 3 };

const entrances = new Map<string, Promise<Entrance>>();

/** Whether a file lies where Electron keeps its executable. Chromium has the first, but no program of its own. */
export function isInRuntime(file: string): boolean {
  const has = (name: string) => existsSync(join(dirname(file), name));
  return (
    has('resources.pak') && ['app', 'app.asar', 'default_app.asar'].some((name) => has(`resources/${name}`))
  );
}

/** The executable of the process that is running as Electron's main process, if any is. */
export function mainExecutable(processIds: number[]): string | undefined {
  for (const id of processIds) {
    try {
      const executable = readlinkSync(`/proc/${id}/exe`);
      const runsAsNode = readProcessFile(id, 'environ').includes('ELECTRON_RUN_AS_NODE=1');
      if (isInRuntime(executable) && !runsAsNode) return executable;
    } catch {
      // It has ended in the meantime.
    }
  }
  return undefined;
}

export function entranceOf(executable: string): Promise<Entrance> {
  const entrance =
    entrances.get(executable) ??
    readFuses(executable).then((fuses) => {
      // Electron takes any other name for a packaged program.
      if (basename(executable) === 'electron' && fuses[FUSE.nodeOptions] !== '0') return 'preload';
      return fuses[FUSE.inspectArguments] === '0' ? 'pipe' : 'inspector';
    });
  entrances.set(executable, entrance);
  return entrance;
}

async function readFuses(executable: string): Promise<string> {
  const header = FUSE_SENTINEL.length + 2;
  const length = header + FUSE.inspectArguments + 1;
  let tail = Buffer.alloc(0);
  for await (const chunk of createReadStream(executable, { highWaterMark: 1 << 22 })) {
    const bytes = Buffer.concat([tail, chunk as Buffer]);
    const at = bytes.indexOf(FUSE_SENTINEL);
    if (at >= 0 && at + length <= bytes.length) return bytes.toString('latin1', at + header, at + length);
    tail = bytes.subarray(-length);
  }
  return '';
}
