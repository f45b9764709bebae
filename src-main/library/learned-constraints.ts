import { addRule } from '../design/edits.ts';
import type { LearnedRule } from '../model/rule.ts';
import { plainText } from '../report/plain-text.ts';

/** A design's `constraints` to paste from, each under its evidence. */
export function learnedConstraints(learned: LearnedRule[]): string {
  const items = learned.flatMap(({ rule, evidence, confirmed }) => {
    const [, ...item] = addRule('', rule).trim().split('\n');
    return [`  # ${confirmed ? 'Confirmed' : 'Not confirmed'}. ${plainText(evidence)}`, ...item];
  });
  return ['constraints:', ...items, ''].join('\n');
}
