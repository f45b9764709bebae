import type { EventId } from '../model/event.ts';
import { isPattern, looseName, patternMatcher, plainName } from './event-pattern.ts';
import { MAX_PATTERNS } from './limits.ts';
import type { TextNode } from './read-yaml.ts';
import type { Vocabulary } from './vocabulary.ts';

/**
 * Tests ids against the exclusions, also ids that exploring has yet to find. Case is ignored, since
 * performing an event that the tester meant to exclude is worse than missing one.
 */
export function readExclusions(names: TextNode[], vocabulary: Vocabulary): (id: EventId) => boolean {
  const exact = new Set<EventId>();
  const loose = new Set<string>();
  const matchers: ((looseId: string) => boolean)[] = [];
  for (const name of names) {
    vocabulary.resolve(name, vocabulary.hasModel ? 'warning' : 'silent', { ignoreCase: true });
    const id = vocabulary.renamed.get(name.text) ?? vocabulary.event(name.text)?.id;
    const pattern = name.text.toLowerCase();
    if (id !== undefined) exact.add(id);
    else if (!isPattern(pattern)) loose.add(looseName(plainName(pattern)));
    else if (matchers.length < MAX_PATTERNS) matchers.push(patternMatcher(pattern));
  }
  return (id) => {
    const looseId = looseName(id.toLowerCase());
    return exact.has(id) || loose.has(looseId) || matchers.some((matches) => matches(looseId));
  };
}
