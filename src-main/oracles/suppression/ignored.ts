import { firstMatch } from '../patterns.ts';
import type { SuppressionRule } from './suppression-rule.ts';

/** The design says to ignore it. */
export const ignored: SuppressionRule = ({ message, stack }, { settings }) => {
  const match = firstMatch(settings.ignore, message) ?? firstMatch(settings.ignore, stack);
  return (
    match && {
      reason: 'ignored',
      explanation: `It matches the pattern ${match.pattern} under oracles.ignore.`,
    }
  );
};
