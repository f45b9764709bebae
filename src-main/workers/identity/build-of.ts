import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { findExecutable } from '../../desktop/executable.ts';
import type { ProgramInfo } from '../../model/executor.ts';
import type { Program } from '../../model/program.ts';
import { CODE_BY_TOOLKIT } from '../../targets/registry/code-by-toolkit.ts';
import type { MainProcess } from '../../targets/program-code.ts';
import { digestsOf } from './code-digests.ts';

/** What a worker saw of the program that it started. */
export interface LoadedProgram extends Omit<ProgramInfo, 'build'> {
  process: MainProcess | undefined;
}

/** In a folder that the command names, only these count: the rest may be documents. */
const CODE_FILE = /\.(class|jar|[cm]?js|py)$/;

/**
 * Identifies a build by its command's words, by the files that those name, and by the code that its toolkit
 * finds for the process that they start. Where the files lie does not count.
 */
export async function buildOf({ command, folder }: Program, loaded?: LoadedProgram): Promise<string> {
  const [name = '', ...words] = command;
  const plainWords = words.filter((word) => !existsSync(resolve(folder, word)));
  const named = [findExecutable(name, process.env.PATH, folder) ?? name, ...words].filter(Boolean);
  const roots = [
    ...named.map((word) => ({ path: resolve(folder, word), names: CODE_FILE })),
    ...(loaded?.process ? await CODE_BY_TOOLKIT[loaded.toolkit].buildFiles(loaded.process) : []),
  ];
  return hash('sha1', JSON.stringify([plainWords, await digestsOf(roots)]));
}
