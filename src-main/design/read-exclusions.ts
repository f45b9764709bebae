import type { EventId } from '../model/event.ts';
import { looseName, patternMatcher } from './event-pattern.ts';
import type { TextNode } from './read-yaml.ts';
import type { Vocabulary } from './vocabulary.ts';

/**
 * Tests ids against the exclusions, also ids that exploring has yet to find. Case is ignored, since
 * performing an event that the tester meant to exclude is worse than missing one.
 */
export function readExclusions(names: TextNode[], vocabulary: Vocabulary): (id: EventId) => boolean {
  const exact = new Set<EventId>();
  const matchers: ((looseId: string) => boolean)[] = [];
  for (const name of names) {
    vocabulary.resolve(name, vocabulary.hasModel ? 'warning' : 'silent');
    const id = vocabulary.renamed.get(name.text) ?? vocabulary.event(name.text)?.id;
    if (id === undefined) matchers.push(patternMatcher(name.text.toLowerCase()));
    else exact.add(id);
  }
  return (id) => {
    if (exact.has(id)) return true;
    const loose = looseName(id.toLowerCase());
    return matchers.some((matches) => matches(loose));
  };
}
