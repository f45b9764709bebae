import { existsSync, realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { isWithin } from '../../../files/paths.ts';
import type { Sandbox } from '../../../desktop/sandbox.ts';

/** Turns a path that the program uses into the real one on the tester's machine. */
export type Locate = (path: string) => string;

export function locatorFor({ inside, outside }: Sandbox): Locate {
  return (path) => {
    const absolute = resolve(inside.work, path);
    const folder = (['work', 'home', 'temp'] as const).find((name) => isWithin(absolute, inside[name]));
    const scratch = folder ? [join(outside[folder], relative(inside[folder], absolute))] : [];
    const found = [absolute, ...scratch].find(existsSync);
    return found === undefined ? absolute : realpathSync(found);
  };
}
