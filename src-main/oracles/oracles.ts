import { stripVTControlCharacters } from 'node:util';
import type { Exit } from '../desktop/sandbox.ts';
import type { Finding, OracleSettings } from '../model/finding.ts';
import type { Grants } from '../model/program.ts';
import { type Screen, type Window, descendants } from '../model/widget.ts';
import { type Circumstances, isRefusedInput } from './refused-input.ts';
import { sandboxCause } from './sandbox-cause.ts';
import { signatureOf } from '../bugs/cause.ts';
import { TraceReader } from './trace-reader.ts';

/** What has happened since the last judgement. */
export interface Evidence {
  output: string;
  /** What the target saw. */
  findings: Finding[];
  exit?: Exit | undefined;
  screen: Screen;
  /** What a program prints as it starts is noise, unless it then dies. */
  starting?: boolean;
}

export interface Judgement {
  /** The gravest first. */
  findings: Finding[];
  suppressed: Finding[];
}

/** Patterns see no more of a line than this, which bounds their cost. */
const LINE_LENGTH = 2000;
const OVER_LIMIT =
  'Rummage ends a program that would swamp the machine. If an event needs this much, list it under exclude.';
const REFUSED_INPUT =
  'The program caught this while turning down what the test typed or chose. If that is a fault, add a log pattern for it.';

function compiled(patterns: string[]): RegExp[] {
  return patterns.map((pattern) => new RegExp(pattern, 'm'));
}

function exitFinding({ code, signal, limit }: Exit): Finding | undefined {
  if (!code && !signal && !limit) return undefined;
  const message = signal ? `Killed by ${signal}` : `Exited with status ${String(code)}`;
  const finding: Finding = { kind: 'exit', origin: 'process', message, stack: '' };
  return limit
    ? {
        ...finding,
        message: `Ended for using ${limit}`,
        suppression: { reason: 'limit', explanation: OVER_LIMIT },
      }
    : finding;
}

function matching(patterns: RegExp[], origin: 'log' | 'dialog', text: string): Finding[] {
  const pattern = patterns.find((candidate) => candidate.test(text));
  if (!pattern) return [];
  // What comes before the match is a time or a thread's name, as often as not.
  const stack = text.slice(text.search(pattern));
  return [{ kind: origin === 'log' ? 'exception' : 'state', origin, message: text.trim(), stack }];
}

/** Code that catches an exception may log it, and throw another that only quotes it. */
function retells({ message }: Finding, other: Finding): boolean {
  return other.origin === 'printed' && message.indexOf(other.message) > 0;
}

function textOf(window: Window): string {
  const texts = descendants(window)
    .filter(({ role, editable }) => role === 'label' || (role.startsWith('text') && !editable))
    .map(({ name, value }) => value ?? name);
  return `${window.title}: ${texts.join(' ')}`.replace(/\s+/g, ' ').slice(0, LINE_LENGTH);
}

/** Decides, input by input through one test, whether the program has failed. */
export class Oracles {
  readonly #settings: OracleSettings;
  readonly #grants: Grants;
  readonly #patterns: Record<'log' | 'dialog' | 'ignore', RegExp[]>;
  readonly #reader = new TraceReader();
  /** One exception may be reported by the target and printed, in either order. */
  readonly #judged = new Set<string>();
  #partLine = '';
  #screen: Screen = { windows: [] };
  #choseFile = false;

  constructor(settings: OracleSettings, grants: Grants) {
    this.#settings = settings;
    this.#grants = grants;
    this.#patterns = {
      log: compiled(settings.logPatterns),
      dialog: compiled(settings.dialogPatterns),
      ignore: compiled(settings.ignore),
    };
  }

  /** Whether the output stops in the middle of a trace. Judging again with no new output settles it. */
  get midTrace(): boolean {
    return this.#reader.midTrace;
  }

  judge(evidence: Evidence): Judgement {
    const { output, findings, exit, screen } = evidence;
    const before = this.#screen;
    this.#screen = screen;
    this.#choseFile ||= screen.windows.some(({ stock }) => stock === 'file');
    const judgement: Judgement = { findings: [], suppressed: [] };
    const quiet = !output && !exit && findings.length === 0 && !this.#partLine && !this.midTrace;
    if (quiet && this.#patterns.dialog.length === 0) return judgement;

    const circumstances = { before, after: screen, choseFile: this.#choseFile };
    for (const finding of this.#suspects(evidence, circumstances)) {
      const signature = signatureOf(finding);
      if (this.#judged.has(signature)) continue;
      this.#judged.add(signature);
      if (this.#isIgnored(finding) || (evidence.starting && finding.origin === 'critical')) continue;
      const suppression = sandboxCause(finding, this.#grants) ?? finding.suppression;
      if (suppression) judgement.suppressed.push({ ...finding, suppression });
      else judgement.findings.push(finding);
    }
    // One critical tends to set off others.
    const grave = judgement.findings.filter(
      (finding, _index, all) =>
        finding.origin !== 'critical' && !all.some((other) => retells(finding, other)),
    );
    return { ...judgement, findings: grave.length > 0 ? grave : judgement.findings.slice(0, 1) };
  }

  #suspects({ output, findings, exit, screen, starting }: Evidence, circumstances: Circumstances): Finding[] {
    const last = output === '' || exit !== undefined;
    const lines = this.#wholeLines(output, last);
    const traces = this.#reader.read(lines, last);
    const death = exit && exitFinding(exit);
    if (death) {
      if (death.suppression) return [death];
      // The program's last words explain its end, which is then no failure of its own.
      const lastWords =
        traces.findLast(({ kind }) => kind === 'exit') ??
        traces.findLast(({ origin }) => origin === 'printed' && !exit.signal);
      return findings.length > 0 ? findings : [lastWords ?? death];
    }

    const counted = traces.filter(
      ({ kind, origin }) =>
        kind === 'exit' || (this.#settings.printedTraces && (!starting || origin === 'critical')),
    );
    const logged = starting ? [] : lines.flatMap((line) => matching(this.#patterns.log, 'log', line));
    const printed = counted.map((trace) =>
      isRefusedInput(trace, circumstances)
        ? { ...trace, suppression: { reason: 'refused-input' as const, explanation: REFUSED_INPUT } }
        : trace,
    );
    // A log line or an error box that comes with an exception is the same failure.
    const explained = [...findings, ...printed].some(
      (finding) => !finding.suppression && !this.#isIgnored(finding),
    );
    return [...findings, ...printed, ...(explained ? [] : [...logged, ...this.#dialogs(screen)].slice(0, 1))];
  }

  #wholeLines(output: string, last: boolean): string[] {
    const lines = (this.#partLine + output).split('\n');
    this.#partLine = last ? '' : (lines.pop() ?? '').slice(0, LINE_LENGTH);
    if (last && lines.at(-1) === '') lines.pop();
    return lines.map((line) => stripVTControlCharacters(line.slice(0, LINE_LENGTH)).trimEnd());
  }

  #dialogs({ windows }: Screen): Finding[] {
    if (this.#patterns.dialog.length === 0) return [];
    return windows
      .filter(({ kind }) => kind === 'dialog')
      .flatMap((window) => matching(this.#patterns.dialog, 'dialog', textOf(window)));
  }

  #isIgnored({ message, stack }: Finding): boolean {
    return this.#patterns.ignore.some((pattern) => pattern.test(message) || pattern.test(stack));
  }
}
