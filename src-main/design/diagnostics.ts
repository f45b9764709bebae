import { closest } from './closest.ts';
import type { Diagnostic, QuickFix, Severity } from './diagnostic.ts';
import { MAX_DIAGNOSTICS } from './limits.ts';
import type { Range } from './text-edit.ts';
import { yamlText } from './write-yaml.ts';

/** Gathers what is wrong with one document. */
export class Diagnostics {
  readonly #text: string;
  readonly #found: Record<Severity, Diagnostic[]> = { error: [], warning: [] };

  constructor(text: string) {
    this.#text = text;
  }

  get all(): Diagnostic[] {
    return [...this.#found.error, ...this.#found.warning].sort((a, b) => a.range.start - b.range.start);
  }

  error(range: Range, message: string, ...fixes: QuickFix[]): void {
    this.#add('error', range, message, fixes);
  }

  warning(range: Range, message: string, ...fixes: QuickFix[]): void {
    this.#add('warning', range, message, fixes);
  }

  /** Reports a name that is not among `candidates`, with the nearest of them or else the `remedy`. */
  unknown(
    severity: Severity,
    name: { text: string; range: Range },
    { message, candidates, remedy }: { message: string; candidates: Iterable<string>; remedy: string },
  ): void {
    if (this.#isFull(severity)) return;
    const meant = closest(name.text, candidates);
    if (meant === undefined) {
      this.#add(severity, name.range, `${message} ${remedy}`, []);
      return;
    }
    const fix = { title: `Change to ${meant}`, edits: [{ range: name.range, text: yamlText(meant) }] };
    this.#add(severity, name.range, `${message} Did you mean "${meant}"?`, [fix]);
  }

  #isFull(severity: Severity): boolean {
    return this.#found[severity].length >= MAX_DIAGNOSTICS;
  }

  #add(severity: Severity, range: Range, message: string, fixes: QuickFix[]): void {
    const found = this.#found[severity];
    if (this.#isFull(severity)) return;
    if (found.some((other) => other.range.start === range.start && other.message === message)) return;
    const lines = this.#text.slice(0, range.start).split('\n');
    const column = (lines.at(-1) ?? '').replace('\uFEFF', '').length + 1;
    found.push({ severity, message, line: lines.length, column, range, fixes });
  }
}
