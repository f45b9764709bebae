import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { mineFolder } from '../../../src-main/mine/mine-folder.ts';
import type { MinedSource } from '../../../src-main/mine/mined-source.ts';

export async function mineFiles(
  files: Record<string, string | Buffer>,
  mine = mineFolder,
): Promise<MinedSource> {
  const folder = mkdtempSync(join(tmpdir(), 'rummage-source-'));
  try {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    return await mine(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Mines one frame, `App`, with the given members. Their first line is the file's first. */
export function mineApp(members: string): Promise<MinedSource> {
  return mineFiles({ 'App.java': `class App extends JFrame implements ActionListener { ${members} }` });
}

/** Each handler's events, joined by `+`. */
export function groupsOf({ handlers }: { handlers: { events: string[] }[] }): string[] {
  return handlers.map(({ events }) => events.toSorted().join('+')).sort();
}
