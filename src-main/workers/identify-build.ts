import { hash } from 'node:crypto';
import { DEFAULT_ORACLES } from '../model/finding.ts';
import type { Program } from '../model/program.ts';
import { LocalWorkers } from './local/local-workers.ts';
import { buildOf, type LoadedProgram } from './identity/build-of.ts';
import { ownVersion } from '../files/own-version.ts';

export interface Identified {
  loaded: LoadedProgram;
  /** Equal on two machines if a test means the same on both. It reads the program's files at each call. */
  build: () => Promise<string>;
}

/** Starts the program once, since a start script does not say which code it loads. */
export async function identifyBuild(program: Program, signal?: AbortSignal): Promise<Identified> {
  const worker = new LocalWorkers({ program, setUp: [], oracles: DEFAULT_ORACLES, coverage: true }, 1);
  try {
    await worker.run({ steps: [] }, signal);
  } finally {
    await worker.close();
  }
  const { loaded } = worker;
  const circumstances = [ownVersion(), program.environment, program.fixtures];
  const build = async () => hash('sha256', JSON.stringify([await buildOf(program, loaded), circumstances]));
  return { loaded, build };
}
