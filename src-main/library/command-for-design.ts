import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, resolve } from 'node:path';
import type { Program } from '../model/program.ts';

/**
 * A command that was typed in one folder, for a program that still starts in the design's. The paths in it
 * are made absolute.
 */
export function commandForDesign({ command, folder }: Pick<Program, 'command' | 'folder'>): string[] {
  const absolute = (path: string) =>
    path !== '' && !isAbsolute(path) && existsSync(resolve(folder, path.replace(/\*$/, '')))
      ? resolve(folder, path)
      : path;
  return command.map((word, index) => {
    if (index === 0 && !word.includes('/')) return word;
    const [, option = '', paths = ''] = /^(-[^=]*=?)?(.*)$/s.exec(word) ?? [];
    return option + paths.split(delimiter).map(absolute).join(delimiter);
  });
}
