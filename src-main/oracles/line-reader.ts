import { stripVTControlCharacters } from 'node:util';
import { LINE_LENGTH } from './oracle.ts';

/** Cuts output, as it comes, into plain lines. */
export class LineReader {
  #partLine = '';

  /** With `last`, the rest of an unfinished line will not come. */
  read(output: string, last: boolean): string[] {
    const lines = (this.#partLine + output).split('\n');
    this.#partLine = last ? '' : (lines.pop() ?? '').slice(0, LINE_LENGTH);
    if (last && lines.at(-1) === '') lines.pop();
    return lines.map((line) => stripVTControlCharacters(line.slice(0, LINE_LENGTH)).trimEnd());
  }
}
