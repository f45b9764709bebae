import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type LoadedReplay, readReplayFile, REPLAY_EXTENSION } from '../files/replay-file.ts';
import { replay, type ReplayOutcome } from '../engine/replay.ts';
import { UserError } from '../model/user-error.ts';
import { openWorkers, type Workers } from '../workers/open-workers.ts';
import { onDisk } from '../files/on-disk.ts';
import type { Overrides } from './views/job.ts';

export interface ReplayOptions extends Pick<Overrides, 'program' | 'unconfined' | 'visibleDesktop'> {
  /** Give the program the grants that its file asks for. */
  trust?: boolean;
}

export interface ReplayFile extends LoadedReplay {
  file: string;
}

function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = onDisk(`read ${path}`, 'Check the path.', () =>
    readdirSync(path, { recursive: true, encoding: 'utf8' }),
  );
  const files = names.filter((name) => name.endsWith(REPLAY_EXTENSION)).sort();
  if (files.length > 0) return files.map((name) => join(path, name));
  throw new UserError(`There are no replay files in ${path}.`, `Their names end in ${REPLAY_EXTENSION}.`);
}

/** Reads files, and every replay file in folders. A damaged one is refused before any program starts. */
export function loadReplayFiles(paths: string[], options: ReplayOptions): ReplayFile[] {
  return paths.flatMap(filesAt).map((file) => {
    const loaded = readReplayFile(file, options);
    const { grants } = loaded.program;
    const unconfined = grants.unconfined || options.unconfined === true;
    const visibleDesktop = grants.visibleDesktop || options.visibleDesktop === true;
    const program = {
      ...loaded.program,
      ...options.program,
      hidden: loaded.design === undefined ? [] : [loaded.design],
      grants: { ...grants, unconfined, visibleDesktop },
    };
    return { ...loaded, file, program };
  });
}

/** Replays files on some workers at once. A worker is kept for as long as its files name the same program. */
export async function replayFiles(
  files: ReplayFile[],
  { workers, signal, onStart }: { workers: number; signal: AbortSignal; onStart: (file: ReplayFile) => void },
): Promise<(ReplayFile & ReplayOutcome)[]> {
  const queue = files.entries();
  const replayed: (ReplayFile & ReplayOutcome)[] = [];
  const trouble = new AbortController();
  const goOn = AbortSignal.any([signal, trouble.signal]);

  async function lane(): Promise<void> {
    let current: { key: string; worker: Workers } | undefined;
    try {
      for (const [index, file] of queue) {
        const { program, setUp, exclude, oracles } = file;
        const settings = { program, setUp, exclude, oracles, coverage: false };
        const key = JSON.stringify(settings);
        if (current?.key !== key) {
          await current?.worker.close();
          current = { key, worker: openWorkers(settings, 1) };
        }
        goOn.throwIfAborted();
        onStart(file);
        replayed[index] = { ...file, ...(await replay(file, current.worker, { signal: goOn })) };
      }
    } catch (error) {
      trouble.abort(error);
    } finally {
      await current?.worker.close();
    }
  }

  // A visible desktop has one mouse.
  const lanes = files.some(({ program }) => program.grants.visibleDesktop) ? 1 : workers;
  await Promise.all(Array.from({ length: lanes }, lane));
  trouble.signal.throwIfAborted();
  return replayed;
}
