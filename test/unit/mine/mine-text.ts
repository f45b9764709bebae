import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { mineFolder } from '../../../src-main/mine/mine-folder.ts';
import type { MinedSource } from '../../../src-main/mine/mined-source.ts';
import { tempFolder } from '../../support/temp-folder.ts';

export function mineFiles(files: Record<string, string | Buffer>, mine = mineFolder): Promise<MinedSource> {
  const folder = tempFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return mine(folder);
}

/** Mines one frame, `App`, with the given members. Their first line is the file's first. */
export function mineApp(members: string): Promise<MinedSource> {
  return mineFiles({ 'App.java': `class App extends JFrame implements ActionListener { ${members} }` });
}

/** Each handler's events, joined by `+`. */
export function groupsOf({ handlers }: { handlers: { events: string[] }[] }): string[] {
  return handlers.map(({ events }) => events.toSorted().join('+')).sort();
}
