import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type LoadedReplay, readReplayFile, REPLAY_EXTENSION } from '../failures/replay-file.ts';
import { replay, type ReplayOutcome } from '../failures/replay.ts';
import { Problem } from '../model/problem.ts';
import type { WorkerSettings } from '../run/executor.ts';
import { openWorkers, type Workers } from './jobs/open-workers.ts';
import { onDisk } from './on-disk.ts';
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
  throw new Problem(`There are no replay files in ${path}.`, `Their names end in ${REPLAY_EXTENSION}.`);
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
      grants: { ...grants, unconfined, visibleDesktop },
    };
    return { ...loaded, file, program };
  });
}

/** Replays files one after another, on one worker for as long as they name the same program. Needs no store. */
export class Replayer {
  #current: { key: string; worker: Workers } | undefined;

  async replay(
    { program, setUp, oracles, ...script }: LoadedReplay,
    signal: AbortSignal,
  ): Promise<ReplayOutcome> {
    const settings: WorkerSettings = { program, setUp, oracles, coverage: false };
    const key = JSON.stringify(settings);
    if (this.#current?.key !== key) {
      await this.close();
      this.#current = { key, worker: openWorkers(settings, 1) };
    }
    return replay(script, this.#current.worker, { signal });
  }

  async close(): Promise<void> {
    await this.#current?.worker.close();
  }
}
