import { closeSync, fstatSync, openSync, readFileSync } from 'node:fs';

export interface Call {
  /** As the program names it. */
  module: string;
  offset: number;
}

export interface PythonCall {
  file: string;
  line: number;
  name: string;
}

/** One stack, as the probe wrote it. Calls come innermost first. */
export interface StackRecord {
  event: string;
  executable: string;
  thread: string;
  /** A signal's number, followed by `freed` if freed memory was in use, or the text of a critical. */
  detail: string;
  calls: Call[];
  pythonCalls: PythonCall[];
}

const HEAD = /^(?=(?:signal|sample|critical)\t)/m;
const CALL = /^(call|interrupted)\t([\da-f]+)\t(.*)$/gm;
const PYTHON_CALL = /^ {2}File "(.*)", line (\d+) in (.*)$/gm;
/** Python's fault handler writes only ASCII. */
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|U([\da-f]{8}))/g;

function unescaped(text: string): string {
  return text.replace(ESCAPE, (escape) =>
    String.fromCodePoint(Math.min(parseInt(escape.slice(2), 16), 0x10ffff)),
  );
}

function parseRecords(text: string): StackRecord[] {
  return text.split(HEAD).flatMap((record) => {
    const [event = '', executable, thread = '', ...detail] = record.split('\n', 1).join('').split('\t');
    if (executable === undefined) return [];
    const calls = [...record.matchAll(CALL)];
    // What lies above the first signal only reacts to it, be that the probe or the program's own crash handler.
    const first = calls.findLastIndex(([, kind]) => kind === 'interrupted');
    return {
      event,
      executable,
      thread,
      detail: detail.join('\t'),
      calls: calls
        .slice(Math.max(first, 0))
        .map(([, , offset = '', module = '']) => ({ module, offset: parseInt(offset, 16) })),
      pythonCalls: Array.from(record.matchAll(PYTHON_CALL), ([, file = '', line, name = '']) => ({
        file: unescaped(file),
        line: Number(line),
        name: unescaped(name),
      })),
    };
  });
}

/** The file to which the probe appends stacks. It is read only when something has failed. */
export class StackRecords {
  readonly #file: number;
  readonly #records: StackRecord[] = [];
  #unfinished = '';

  constructor(path: string) {
    this.#file = openSync(path, 'wx+');
  }

  /** How long ago the last was written. */
  get ageMs(): number {
    return Date.now() - fstatSync(this.#file).mtimeMs;
  }

  /** Oldest first. A record may lack its end because the process died over it, which `withUnfinished` allows for. */
  all(withUnfinished = false): StackRecord[] {
    const parts = (this.#unfinished + readFileSync(this.#file, 'utf8')).split(/^end\n/m);
    this.#unfinished = parts.pop() ?? '';
    for (const part of parts) this.#records.push(...parseRecords(part));
    return withUnfinished ? [...this.#records, ...parseRecords(this.#unfinished)] : this.#records;
  }

  close(): void {
    closeSync(this.#file);
  }
}
