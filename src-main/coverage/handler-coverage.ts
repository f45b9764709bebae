import { posix } from 'node:path';
import type { EventId } from '../model/event.ts';
import type { HandlerMap, SourceSpan } from '../model/handler.ts';
import { sumOf, tallyOf, type FileCoverage, type Tally } from './coverage.ts';

export interface HandlerCoverage {
  events: EventId[];
  source: SourceSpan;
  reached: boolean;
  lines: Tally;
  branches: Tally;
  /** The lines at which a branch has not been taken yet. */
  openBranches: number[];
}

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
    // A lambda's first line also runs when the lambda is made, so a method that starts here knows better.
    const method = file.methods.findLast(
      ({ name, line }) => name.includes('lambda$') && line === source.line,
    );
    const lambda =
      method ?? file.methods.find(({ name, line }) => name.includes('lambda$') && line === lines[1]?.line);
    const reached = (lambda ?? lines[0])?.covered ?? false;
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
