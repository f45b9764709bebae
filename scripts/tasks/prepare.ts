import { buildApp } from '../build-app.ts';
import { setUp } from '../set-up.ts';

/** Builds what the npm package holds. */
export async function run(): Promise<void> {
  await setUp();
  buildApp();
}
