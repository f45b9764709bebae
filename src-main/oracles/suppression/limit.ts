import type { SuppressionRule } from './suppression-rule.ts';

const explanation =
  'Rummage ends a program that would swamp the machine. If an event needs this much, list it under exclude.';

/** Rummage itself ended the program. */
export const limit: SuppressionRule = ({ kind }, { evidence }) =>
  kind === 'exit' && evidence.exit?.limit ? { reason: 'limit', explanation } : undefined;
