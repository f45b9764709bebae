import { isPattern, literalName } from '../model/event-pattern.ts';
import type { EventId } from '../model/event.ts';
import { type Exclusion, exclusionTest } from '../model/exclusions.ts';
import { type NearMiss, nearMissFinder } from '../model/near-misses.ts';
import type { Diagnostics } from './diagnostics.ts';
import { MAX_PATTERNS } from './limits.ts';
import type { TextNode } from './read-yaml.ts';
import type { Vocabulary } from './vocabulary.ts';
import { yamlText } from './write-yaml.ts';

export interface Exclusions {
  /** With the tester's own names for events turned into ids. */
  exclude: Exclusion[];
  /** Also answers for events that the model does not have yet. */
  isExcluded: (id: EventId) => boolean;
  /** The exclusions that match none of the ids but nearly match one, with every id that they nearly match. */
  nearMisses: (ids: EventId[]) => NearMiss[];
}

export function readExclusions(
  names: TextNode[],
  vocabulary: Vocabulary,
  diagnostics: Diagnostics,
): Exclusions {
  const written = names.map((name) => {
    const id = vocabulary.renamed.get(name.text);
    return { name, exclusion: id === undefined ? name.text : literalName(id) };
  });
  // The vocabulary reports patterns over the limit.
  let patterns = 0;
  const exclude = [...new Set(written.map(({ exclusion }) => exclusion))].filter(
    (exclusion) => !isPattern(exclusion) || ++patterns <= MAX_PATTERNS,
  );
  const nearMisses = nearMissFinder(exclude);
  const missed = Map.groupBy(vocabulary.hasModel ? nearMisses(vocabulary.ids) : [], (miss) => miss.exclusion);
  for (const { name, exclusion } of written) {
    const meant = missed.get(exclusion)?.[0]?.event;
    const severity = vocabulary.hasModel && meant === undefined ? 'warning' : 'silent';
    vocabulary.resolve(name, severity, { ignoreCase: true });
    if (meant === undefined) continue;
    const message = `The exclusion "${name.text}" matches no event, so "${meant}" would be performed. Did you mean that?`;
    const edits = [{ range: name.range, text: yamlText(literalName(meant)) }];
    diagnostics.error(name.range, message, { title: `Change to ${meant}`, edits });
  }
  return { exclude, isExcluded: exclusionTest(exclude), nearMisses };
}
