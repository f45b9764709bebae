import type { Finding, OracleSettings, Suppression } from '../../model/finding.ts';
import { firstMatch } from '../patterns.ts';

/** The design says to ignore it. */
export function ignored(
  { message, stack }: Finding,
  { settings }: { settings: OracleSettings },
): Suppression | undefined {
  const match = firstMatch(settings.ignore, message) ?? firstMatch(settings.ignore, stack);
  return (
    match && {
      reason: 'ignored',
      explanation: `It matches the pattern ${match.pattern} under oracles.ignore.`,
    }
  );
}
