import { isPattern, looseName, patternMatcher, plainName } from './event-pattern.ts';
import type { EventId } from './event.ts';

/** An event id or a pattern, as a design writes it under `exclude`. */
export type Exclusion = string;

/**
 * Gives the exclusions that match an id. Case is ignored, since performing an event that the tester
 * meant to exclude is worse than missing one.
 */
export function exclusionsMatching(exclude: Exclusion[]): (id: EventId) => Exclusion[] {
  const names = Map.groupBy(
    exclude.filter((exclusion) => !isPattern(exclusion)),
    (name) => looseName(plainName(name.toLowerCase())),
  );
  const patterns = exclude
    .filter(isPattern)
    .map((pattern) => ({ pattern, matches: patternMatcher(pattern.toLowerCase()) }));
  return (id) => {
    const looseId = looseName(id.toLowerCase());
    const matching = patterns.filter(({ matches }) => matches(looseId)).map(({ pattern }) => pattern);
    return [...(names.get(looseId) ?? []), ...matching];
  };
}

export function exclusionTest(exclude: Exclusion[]): (id: EventId) => boolean {
  const matching = exclusionsMatching(exclude);
  return (id) => matching(id).length > 0;
}
