import { posix } from 'node:path';
import type { HandlerMap } from '../model/handler.ts';
import { sumOf, tallyOf, type FileCoverage, type HandlerCoverage } from '../model/coverage.ts';

/** The source folder may start above a file's package, or within it. */
function isSameFile(a: string, b: string): boolean {
  return `/${a}`.endsWith(`/${b}`) || `/${b}`.endsWith(`/${a}`);
}

/** How much of each handler's own code has run. */
export function handlerCoverage({ handlers }: HandlerMap, files: FileCoverage[]): HandlerCoverage[] {
  const byName = Map.groupBy(files, ({ file }) => posix.basename(file));
  return handlers.flatMap(({ events, source }) => {
    const file =
      source && byName.get(posix.basename(source.file))?.find((each) => isSameFile(each.file, source.file));
    if (!file) return [];
    const lines = file.lines.filter(({ line }) => line >= source.line && line <= source.endLine);
    // A listener's first line may also be the one that makes it, so the methods that start there have a say.
    const starting = file.methods.filter(({ line }) => line === lines[0]?.line);
    const reached = (lines[0]?.covered ?? false) && starting.every(({ covered }) => covered);
    return {
      events,
      source,
      reached,
      lines: reached ? tallyOf(lines) : { covered: 0, total: lines.length },
      branches: sumOf(lines.flatMap(({ branches }) => branches ?? [])),
      openBranches: lines
        .filter(({ branches }) => branches && branches.covered < branches.total)
        .map(({ line }) => line),
    };
  });
}
