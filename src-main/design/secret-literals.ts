import { isHarmless, withVariables } from '../model/secrets.ts';
import type { SetUpStep } from '../model/worker-settings.ts';
import type { WrittenVariable } from './read-target.ts';
import type { TextNode } from './read-yaml.ts';
import { applyEdits, type TextEdit } from './text-edit.ts';
import { yamlText } from './write-yaml.ts';

/** A value in a design's text that may be a secret, with the variable that stands for it elsewhere. */
export interface SecretLiteral {
  variable: string;
  node: TextNode;
}

const KEPT_IN = /^\(kept in (.+)\)$/s;

export function secretLiterals(
  environment: WrittenVariable[],
  setUp: (SetUpStep & { node?: TextNode })[],
): SecretLiteral[] {
  return [
    ...environment.flatMap(({ name, node }) =>
      node && !isHarmless(name, node.text) ? { variable: name, node } : [],
    ),
    ...withVariables(setUp).flatMap(({ variable, node }) => (variable && node ? { variable, node } : [])),
  ];
}

/** The file that holds a masked literal's value. */
export function keeperOf({ node }: SecretLiteral): string | undefined {
  return KEPT_IN.exec(node.text)?.[1];
}

/** Gives literals other values, where `valueOf` has one. Every line keeps its number. */
export function replaceLiterals(
  text: string,
  literals: SecretLiteral[],
  valueOf: (literal: SecretLiteral) => string | undefined,
): string {
  // An aggregate that the set-up uses twice has its literals listed twice.
  const edits = new Map<number, TextEdit>();
  for (const literal of literals) {
    const { range } = literal.node;
    const value = edits.has(range.start) ? undefined : valueOf(literal);
    if (value === undefined) continue;
    const lineBreaks = text.slice(range.start, range.end).replace(/[^\r\n]/g, '');
    edits.set(range.start, { range, text: yamlText(value) + lineBreaks });
  }
  return applyEdits(text, [...edits.values()]);
}

/** The text with each literal replaced by a note of the `file` that keeps it. */
export function maskLiterals(text: string, literals: SecretLiteral[], file: string): string {
  return replaceLiterals(text, literals, (literal) => (keeperOf(literal) ? undefined : `(kept in ${file})`));
}
