import type { Oracle } from './oracle.ts';
import { firstMatch } from './patterns.ts';

/** The first line of output that matches a pattern of the tester's. The lines after it tend to tell of the same. */
export const logPattern: Oracle = ({ lines, starting }, { logPatterns }) => {
  for (const line of starting ? [] : lines) {
    const match = firstMatch(logPatterns, line);
    // What comes before the match is a time or a thread's name, as often as not.
    if (match)
      return [{ kind: 'exception', origin: 'log', message: line.trim(), stack: line.slice(match.index) }];
  }
  return [];
};
