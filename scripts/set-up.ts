import type { Need } from '../src-main/doctor/need.ts';
import { RUN_NEEDS } from '../src-main/doctor/run-needs.ts';
import { buildNativeProbe } from './build-probe.ts';
import { buildJars } from './build.ts';
import { BUILD_NEEDS, STUDIO_NEEDS } from './system-needs.ts';
import { installSystemPackages } from './system-packages.ts';

/** All that testing a program needs, and `more`. It takes milliseconds when nothing is missing. */
export async function setUp(more: Need[] = []): Promise<void> {
  await installSystemPackages([...RUN_NEEDS, ...BUILD_NEEDS, ...more]);
  buildJars();
  buildNativeProbe();
}

/** The same, with Electron and the studio's pages. Returns Electron's executable. */
export async function setUpWithStudio(more: Need[] = []): Promise<string> {
  await setUp([...STUDIO_NEEDS, ...more]);
  const { electronRuntime } = await import('./electron-runtime.ts');
  const { buildStudio } = await import('./build-studio.ts');
  const { executable } = electronRuntime();
  await buildStudio();
  return executable;
}
