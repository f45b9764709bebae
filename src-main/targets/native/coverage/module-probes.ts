import { hash } from 'node:crypto';
import { runElfutils } from '../binary/elfutils.ts';
import { perFile, readElf } from '../binary/module-file.ts';

/** With more code than this, reading its lines and stopping at each would slow every start. */
const MOST_BYTES_FOR_LINES = 4_000_000;
const ROW = /^ *(\d+):\d+ +(S?)[ BPE]*(\*?) +\d+ +\d+ +\d+ \+?0x([\da-f]+)/;
const INT3 = 0xcc;

/** The places in an executable or library at which coverage is taken. */
export interface ModuleProbes {
  id: string;
  /** The file's path. */
  name: string;
  /** In ascending order. A probe's number is its index. */
  offsets: number[];
  /** The byte that the code has at each. */
  code: Uint8Array;
  functions: Set<number>;
  /** Whether there is a probe for each line, and not only for each function. */
  hasLines: boolean;
}

/** Where each line's code starts, by the file's own debug information. */
function lineStarts(path: string, functions: Set<number>): number[] {
  const starts: number[] = [];
  let sequence: { isLinked: boolean; line?: string | undefined } | undefined;
  for (const row of runElfutils('readelf', ['--numeric-addresses', '--debug-dump=decodedline', path])) {
    const [, line, isStatement, isEnd, hex] = ROW.exec(row) ?? [];
    if (hex === undefined) continue;
    const offset = parseInt(hex, 16);
    // Code that the linker dropped keeps its rows, at offsets that may lie in the middle of other instructions.
    sequence ??= { isLinked: functions.has(offset) };
    if (isEnd) sequence = undefined;
    else if (sequence.isLinked && isStatement && line !== sequence.line) {
      sequence.line = line;
      starts.push(offset);
    }
  }
  return starts;
}

export const probesOf = perFile((path): ModuleProbes => {
  const elf = readElf(path);
  const starts = elf.functionStarts();
  const functions = new Set(starts);
  const span = (starts.at(-1) ?? Infinity) - (starts[0] ?? 0);
  const lines = span > MOST_BYTES_FOR_LINES ? [] : lineStarts(path, functions);
  const offsets = [...new Set([...starts, ...lines])]
    .filter((offset) => (elf.codeByteAt(offset) ?? INT3) !== INT3)
    .sort((a, b) => a - b);
  const code = Uint8Array.from(offsets, (offset) => elf.codeByteAt(offset) ?? 0);
  const id = hash('sha1', Buffer.concat([Buffer.from(Uint32Array.from(offsets).buffer), code]));
  return { id, name: path, offsets, code, functions, hasLines: lines.length > 0 };
});
