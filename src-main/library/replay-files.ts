import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import pMap from 'p-map';
import { replayVerdict, type ReplayVerdict } from '../bugs/replay-verdict.ts';
import { replayTest } from '../engine/replay.ts';
import { onDisk } from '../files/on-disk.ts';
import { type LoadedReplay, readReplayFile, REPLAY_EXTENSION } from '../files/replay-file.ts';
import type { Finding } from '../model/finding.ts';
import { UserError } from '../model/user-error.ts';
import { openWorkers } from '../workers/open-workers.ts';
import { withChecks } from './replay-checks.ts';
import type { Overrides } from './views/job.ts';

export interface ReplayOptions extends Pick<Overrides, 'program' | 'unconfined' | 'visibleDesktop'> {
  /** Give the program the grants that its file asks for. */
  trust?: boolean;
  /** The design whose checks are run. */
  design?: string;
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
    return withChecks({ ...loaded, file, program }, options);
  });
}

export interface ReplayedFile extends ReplayFile {
  verdict: ReplayVerdict;
  /** What the sandbox kept from the program meanwhile, which may explain the verdict. */
  suppressed: Finding[];
}

/** Replays files on some workers at once. Files that name the same program share their workers. */
export async function replayFiles(
  files: ReplayFile[],
  { workers, signal, onStart }: { workers: number; signal: AbortSignal; onStart: (file: ReplayFile) => void },
): Promise<ReplayedFile[]> {
  const settingsOf = ({ program, setUp, exclude, oracles, checks }: ReplayFile) => ({
    program,
    exclude,
    setUp,
    oracles,
    checks,
    coverage: false,
  });
  const replayed = new Map<ReplayFile, ReplayedFile>();
  for (const group of Map.groupBy(files, (file) => JSON.stringify(settingsOf(file))).values()) {
    const executor = openWorkers(settingsOf(group[0] as ReplayFile), workers);
    const replay = async (file: ReplayFile) => {
      onStart(file);
      const result = await executor.run(replayTest(file), signal);
      replayed.set(file, { ...file, verdict: replayVerdict(file, result), suppressed: result.suppressed });
    };
    await pMap(group, replay, { concurrency: executor.capacity, signal }).finally(() => executor.close());
  }
  return files.flatMap((file) => replayed.get(file) ?? []);
}
