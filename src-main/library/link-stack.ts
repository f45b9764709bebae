import type { Frame } from '../model/finding.ts';
import type { SourcePlace } from '../model/handler.ts';
import { frameOf } from '../stacks/stack.ts';
import { type FindSource, findAmong } from './source-files.ts';
import type { StackLine } from './views/bug.ts';

/** Where one of the program's own frames is in its source. A Java frame's package tells namesakes apart. */
export function placeOfFrame({ name, place, own }: Frame, find: FindSource): SourcePlace | undefined {
  const [fileName = '', line] = place.split(':');
  const file = own && line && find([...name.split('.').slice(0, -2), fileName].join('/'));
  return file ? { file, line: Number(line) } : undefined;
}

/** A stack's lines, each with its place in the source where one of `sourceFiles` is its file. */
export function linkStack(stack: string, sourceFiles: string[]): StackLine[] {
  const find = findAmong(sourceFiles);
  return stack
    .split('\n')
    .filter(Boolean)
    .map((text) => {
      const frame = frameOf(text);
      const place = frame && placeOfFrame(frame, find);
      return { text, ...(frame?.own && { own: true }), ...(place && { place }) };
    });
}
