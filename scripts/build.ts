import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { jacocoClassPath } from '../src-main/targets/swing/coverage/jacoco.ts';
import { builtFile, packageRoot } from '../src-main/installation.ts';
import { buildJar } from './build-jar.ts';
import type { Jar } from './build-jar.ts';
import { javaFxClassPath } from './javafx-class-path.ts';

const JAVAFX_PROBE: Jar = {
  sources: 'src-main/targets/javafx/probe',
  output: 'probe-javafx.jar',
  release: 11,
  classPath: () => [builtFile('probe.jar'), ...javaFxClassPath()],
};

const JARS: Jar[] = [
  { sources: 'src-main/targets/swing/probe', output: 'probe.jar', release: 8, classPath: jacocoClassPath },
  // Without JavaFX to build against, JavaFX programs are tested by sight.
  ...(javaFxClassPath().length > 0 ? [JAVAFX_PROBE] : []),
  { sources: 'samples/doodle/src', output: 'doodle.jar', release: 8, mainClass: 'doodle.Doodle' },
  {
    sources: 'src-main/targets/swing/coverage/analyzer',
    output: 'coverage-analyzer.jar',
    release: 11,
    classPath: () => [builtFile('probe.jar'), ...jacocoClassPath()],
  },
];

/** Builds into `dist/` those of the named jars, or of all, that are out of date. */
export function buildJars(names: string[] = []): void {
  for (const jar of JARS) {
    if (names.length > 0 && !names.includes(jar.output)) continue;
    if (!existsSync(join(packageRoot, jar.sources))) continue;
    buildJar({ ...jar, sources: join(packageRoot, jar.sources), output: builtFile(jar.output) });
  }
}

if (import.meta.main) buildJars(process.argv.slice(2));
