import { BUILT_IN_PROPERTIES, type PropertySettings } from '../model/check.ts';
import { literalName } from '../model/event-pattern.ts';
import { PROPERTY_KEYS } from './keys.ts';
import type { YamlNode } from './read-yaml.ts';
import type { ValueReader } from './value-reader.ts';
import type { Vocabulary } from './vocabulary.ts';

function isSwitch(node: YamlNode): boolean {
  return node.kind === 'text' && /^(true|false|yes|no|on|off)$/i.test(node.text.trim());
}

/** Nothing if the design leaves the built-in properties as they are. */
export function readProperties(
  node: YamlNode | undefined,
  read: ValueReader,
  vocabulary: Vocabulary,
): PropertySettings | undefined {
  if (!node) return undefined;
  if (isSwitch(node))
    return read.boolean(node)
      ? undefined
      : Object.fromEntries(BUILT_IN_PROPERTIES.map((name) => [name, false]));

  const settings: PropertySettings = {};
  for (const [name, value] of Object.entries(read.fields(node, PROPERTY_KEYS))) {
    if (isSwitch(value)) {
      if (!read.boolean(value)) settings[name] = false;
      continue;
    }
    const events = read.names(value);
    if (name === 'save-and-open' && events.length !== 3)
      read.diagnostics.error(value.range, 'Name three events, in this order: Save as, New and Open.');
    settings[name] = events.map((event) => {
      vocabulary.resolve(event, vocabulary.hasModel ? 'error' : 'silent');
      const id = vocabulary.renamed.get(event.text);
      return id === undefined ? event.text : literalName(id);
    });
  }
  return settings;
}
