import { basename } from 'node:path';
import { frameOf } from '../stacks/stack.ts';
import type { StackLine } from './views/bug.ts';

/** A stack's lines, each with its place in the source where one of `sourceFiles` is its file. */
export function linkStack(stack: string, sourceFiles: string[]): StackLine[] {
  const byName = Map.groupBy(sourceFiles, (file) => basename(file));
  return stack
    .split('\n')
    .filter(Boolean)
    .map((text) => {
      const frame = frameOf(text);
      if (!frame?.own) return { text };
      const [name = '', line] = frame.place.split(':');
      const namesakes = byName.get(name) ?? [];
      const inPackage = ['', ...frame.name.split('.').slice(0, -2), name].join('/');
      const file =
        namesakes.length === 1 ? namesakes[0] : namesakes.find((path) => `/${path}`.endsWith(inPackage));
      return file && line ? { text, place: { file, line: Number(line) } } : { text };
    });
}
