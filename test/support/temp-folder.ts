import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that goes when the test ends. Its name has a space and a letter beyond ASCII, as real ones do. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'rummage tést-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
