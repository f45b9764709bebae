import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { z } from 'zod';
import { theme } from '../ipc/schemas.ts';

const schema = z.object({
  theme: theme.default('system'),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximized: z.boolean().default(false),
});

/** What the main process must know before there is a page to ask. */
export type Settings = z.output<typeof schema>;

const file = (): string => join(app.getPath('userData'), 'window.json');

export function readSettings(): Settings {
  try {
    return schema.parse(JSON.parse(readFileSync(file(), 'utf8')));
  } catch {
    // On first launch there is no file, and a damaged one holds nothing worth an error.
    return schema.parse({});
  }
}

export function saveSettings(changes: Partial<Settings>): void {
  writeFileSync(file(), JSON.stringify({ ...readSettings(), ...changes }));
}
