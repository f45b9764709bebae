import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageRoot } from '../../src-main/installation.ts';

/** Builds `test/fixtures/<source>`, a GTK program, and gives its command. Each `variant` has a folder of its own. */
export function cFixture(source: string, variant: string, ...options: string[]) {
  const output = join(packageRoot, '.cache', 'fixtures', variant, source.replace(/\.c$/, ''));
  const gtk = variant === 'gtk2' ? 'libgtk-x11-2.0.so.0' : 'libgtk-3.so.0';
  const libraries = [`-l:${gtk}`, '-l:libgobject-2.0.so.0'];
  mkdirSync(dirname(output), { recursive: true });
  execFileSync('cc', [...options, '-o', output, join(packageRoot, 'test', 'fixtures', source), ...libraries]);
  return [output];
}
