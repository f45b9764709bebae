import { join } from 'node:path';
import { buildJar } from '../../scripts/build-jar.ts';
import { packageRoot } from '../../src-main/installation.ts';
import { DEFAULT_ORACLES } from '../../src-main/model/finding.ts';
import { programFrom } from '../../src-main/model/program.ts';
import { LocalWorkers } from '../../src-main/workers/local/local-workers.ts';

/** Builds `test/fixtures/<folder>` and gives its jar. */
export function javaFixture(folder: string, mainClass: string, classPath: string[] = []) {
  const output = join(packageRoot, '.cache', 'fixtures', `${folder}.jar`);
  const sources = join(packageRoot, 'test', 'fixtures', folder);
  buildJar({ sources, output, release: 8, mainClass, classPath: () => classPath });
  return output;
}

export function workersFor(command: string[], { count = 1, program = {}, ...settings } = {}) {
  const base = programFrom(command, join(packageRoot, 'samples'));
  const defaults = { setUp: [], oracles: DEFAULT_ORACLES, coverage: false };
  return new LocalWorkers({ ...defaults, ...settings, program: { ...base, ...program } }, count);
}
