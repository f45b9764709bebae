import type { Finding } from '../model/finding.ts';
import { anyOf } from '../model/any-of.ts';
import { UNCAUGHT_NOTE } from '../stacks/python.ts';
import { completeFinding, frameOf } from '../stacks/stack.ts';

/** How many lines an exception's message may run to. */
const MESSAGE_LINES = 20;
const TRACE_LINES = 2500;

const THROWABLE = /(?<![\w$.])(?:[\w$]+\.)+[\w$]*(?:Exception|Error|Throwable)(?:\$\w+)?(?=[:;]|$)/;
const BARE_THROWABLE = /(?<![\w$.])[\w$]*(?:Exception|Error)(?=:|$| \[)/;
const ANY_CLASS = /(?<![\w$.])(?:[a-z_][\w$]*\.)+[A-Z][\w$]*(?=:|$)|^[A-Z][\w$]*(?=:|$)/;
const AT_FRAME = /(?:^|\s)(at \S.*)$/;
const CHAINED = /(?:^|\s)((?:Caused by|Suppressed): .*|\.\.\. \d+ (?:more|common frames omitted))$/;
const LAST_FRAME = /(?:Thread\.run|\.main)\([^()]*\)$|\.\.\. \d+ [a-z ]+$/;
const PYTHON_CHAIN = /^(During handling of the above exception|The above exception was the direct cause)/;
/** How a JVM that has shown no window, and so has no probe at work, tells of an uncaught exception. */
const JAVA_THREAD = /^Exception in thread ".*" /;
const PYTHON_THREAD = /^Exception in thread [^"].*:$/;

/** A report of several lines, whose message is taken from its first or last. */
interface Block {
  kind: Finding['kind'];
  opens: RegExp;
  closes(line: string, previous: string): boolean;
  messageAt: 0 | -1;
}

const BLOCKS: Block[] = [
  {
    kind: 'exception',
    opens: /Traceback \(most recent call last\):$/,
    closes: (line) => /^\S/.test(line),
    messageAt: -1,
  },
  {
    kind: 'exit',
    opens: /(?<=(?:ERROR|WARNING): )\w+Sanitizer: .*/,
    closes: (line) => line.startsWith('SUMMARY: '),
    messageAt: 0,
  },
  {
    kind: 'exit',
    opens: /^# A fatal error has been detected by the Java Runtime.*/,
    closes: (_line, previous) => previous.startsWith('# Problematic frame:'),
    messageAt: -1,
  },
];

/** What native code says just before it aborts. */
const LAST_WORDS = anyOf(
  /(?<!\S)[^\s:]+:\d+: .+: Assertion [`'‘].*['’] failed/,
  /(?<=^|[\s:])ERROR:\S+:\d+:\w+: .*/,
  /(?:(?<!\S)[\w-]+-|(?<=\): ))ERROR \*\*: .*/,
  /^ASSERT(?: failure in |: ").*/,
  /^terminate called .*/,
  /^thread '.*'.* panicked at .*/,
  /^(?:free|malloc|realloc|munmap_chunk)\(\): .*|^double free or corruption.*/,
  /^\*\*\* .* detected \*\*\*.*/,
);
const CRITICAL = /(?<!\S)(?:[\w-]*CRITICAL \*\*|[^\s:]+:\d+:\d+: runtime error): .*/;
const GLIB_CLOCK = /(?<=\*\*: )[\d:.]+: /;

/** Finds the stack traces and crash reports in a program's output, whatever its logger puts before each line. */
export class TraceReader {
  #recent: string[] = [];
  #open: { lines: string[]; block?: Block; sinceFrame: number } | undefined;
  #found: Finding[] = [];
  /** Whether the next Python traceback is of an exception that nothing caught. */
  #uncaught = false;

  /** Whether the lines so far stop in the middle of a trace. */
  get midTrace(): boolean {
    return this.#open !== undefined;
  }

  /** The traces that these lines complete. With `last`, no more of an open one will come. */
  read(lines: string[], last: boolean): Finding[] {
    for (const line of lines) {
      if (!this.#continues(line)) this.#starts(line);
    }
    if (last || LAST_FRAME.test(this.#open?.lines.at(-1) ?? '')) this.#close();
    return this.#found.splice(0).map(completeFinding);
  }

  #continues(line: string): boolean {
    const open = this.#open;
    if (!open) return false;
    const previous = open.lines.at(-1) ?? '';
    if (open.block) {
      open.lines.push(line);
      if (open.block.closes(line, previous) || open.lines.length > TRACE_LINES) this.#close();
      return true;
    }
    const chained = CHAINED.exec(line)?.[1];
    const frame = chained === undefined ? AT_FRAME.exec(line)?.[1] : undefined;
    if (chained?.startsWith('...') ?? (frame && /\)$|:\d+$|\]$/.test(frame))) {
      if (open.lines.length < TRACE_LINES) open.lines.push(`\t${chained ?? frame ?? ''}`);
      open.sinceFrame = 0;
    } else if (chained) {
      // What caused a suppressed exception is indented, and is not the cause of the trace.
      const nested = chained.startsWith('Suppressed') || line.includes('\tCaused by');
      open.lines.push(nested ? `\t${chained}` : chained);
      open.sinceFrame = 1;
    } else if (open.sinceFrame > 0 && open.sinceFrame++ < MESSAGE_LINES) {
      open.lines.push(line);
    } else {
      this.#close();
    }
    return this.#open !== undefined;
  }

  #starts(line: string): void {
    const frame = AT_FRAME.exec(line)?.[1];
    const isUncaught = frame !== undefined && this.#recent.some((each) => JAVA_THREAD.test(each));
    const header = frame && frameOf(frame) ? this.#takeHeader() : undefined;
    if (header) {
      this.#uncaught = isUncaught;
      this.#open = { lines: [...header, `\t${frame ?? ''}`], sinceFrame: 0 };
      return;
    }
    for (const block of BLOCKS) {
      const first = block.opens.exec(line)?.[0];
      if (first) this.#open = { lines: [first], block, sinceFrame: 0 };
    }
    if (line.endsWith(UNCAUGHT_NOTE) || PYTHON_THREAD.test(line)) this.#uncaught = true;
    if (PYTHON_CHAIN.test(line) && this.#found.at(-1)?.stack.startsWith('Traceback')) {
      this.#uncaught = this.#found.pop()?.origin === 'uncaught';
    }
    const lastWords = LAST_WORDS.exec(line)?.[0].replace(GLIB_CLOCK, '');
    const critical = CRITICAL.exec(line)?.[0].replace(GLIB_CLOCK, '');
    if (lastWords) this.#found.push({ kind: 'exit', origin: 'process', message: lastWords, stack: line });
    else if (critical)
      this.#found.push({ kind: 'exception', origin: 'critical', message: critical, stack: line });
    if (this.#recent.push(line) > MESSAGE_LINES) this.#recent.shift();
  }

  /** The lines that name the exception whose first frame has just come. A thread dump has none. */
  #takeHeader(): string[] | undefined {
    const recent = this.#recent.splice(0);
    if (/Thread\.State: |^"/.test(recent.at(-1) ?? '')) return undefined;
    for (const [pattern, lines] of [
      [THROWABLE, recent.slice(-1)],
      [BARE_THROWABLE, recent.slice(-1)],
      [THROWABLE, recent],
      [ANY_CLASS, recent.slice(-1)],
      [BARE_THROWABLE, recent],
    ] as const) {
      const [first, ...rest] = lines.slice(lines.findLastIndex((line) => pattern.test(line)));
      const column = first?.search(pattern) ?? -1;
      if (first && column >= 0) return [first.slice(column), ...rest];
    }
    return undefined;
  }

  #close(): void {
    if (!this.#open) return;
    const { lines, block } = this.#open;
    this.#open = undefined;
    const message = lines.at(block?.messageAt ?? 0) ?? '';
    // `Thread.dumpStack` is a debugging aid; nothing was thrown.
    if (message === 'java.lang.Exception: Stack trace') return;
    const kind = block?.kind ?? 'exception';
    const origin = this.#uncaught ? 'uncaught' : 'printed';
    this.#uncaught = false;
    this.#found.push({
      kind,
      origin: kind === 'exit' ? 'process' : origin,
      message,
      stack: lines.join('\n'),
    });
  }
}
