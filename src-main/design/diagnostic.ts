import type { Range, TextEdit } from './text-edit.ts';

export interface QuickFix {
  title: string;
  edits: TextEdit[];
}

/** An error keeps the design from being used. A warning does not. */
export type Severity = 'error' | 'warning';

export interface Diagnostic {
  severity: Severity;
  /** Says what is wrong and, where it can, what was probably meant. */
  message: string;
  /** Both count from 1. */
  line: number;
  column: number;
  range: Range;
  fixes: QuickFix[];
}

export function hasErrors(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}

/** In the form that editors and terminals link: `design.yaml:4:12: error: …`. */
export function formatDiagnostic({ line, column, severity, message }: Diagnostic, file: string): string {
  return `${file}:${line}:${column}: ${severity}: ${message}`;
}
