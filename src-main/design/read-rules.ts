import type { Rule } from '../model/rule.ts';
import { MAX_LENGTH } from '../plan/basics/shape.ts';
import { CONSTRAINT_KEYS, POSITIONS } from './keys.ts';
import { MAX_RULES } from './limits.ts';
import type { YamlNode } from './read-yaml.ts';
import type { Range } from './text-edit.ts';
import type { ValueReader } from './value-reader.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface WrittenRule {
  rule: Rule;
  range: Range;
}

const KINDS = ['requires', 'not-directly-after', 'not-after', 'at-most', 'only'] as const;

/** One constraint gives a rule for each of its kinds and each event that it matches. */
export function readRules(
  node: YamlNode | undefined,
  read: ValueReader,
  vocabulary: Vocabulary,
): WrittenRule[] {
  const rules: WrittenRule[] = [];
  for (const item of read.items(node)) {
    for (const rule of readConstraint(item, read, vocabulary)) rules.push({ rule, range: item.range });
    if (rules.length > MAX_RULES) {
      read.diagnostics.error(
        item.range,
        `With patterns expanded there are over ${MAX_RULES} rules. Narrow the patterns.`,
      );
      return [];
    }
  }
  return rules;
}

function readConstraint(node: YamlNode, read: ValueReader, vocabulary: Vocabulary): Rule[] {
  const fields = read.fields(node, CONSTRAINT_KEYS);
  if (node.kind !== 'map') return [];
  const hasUnknownKey = node.entries.some(({ key }) => !Object.hasOwn(CONSTRAINT_KEYS, key.text));
  if (!hasUnknownKey && !(fields.event && KINDS.some((kind) => fields[kind]))) {
    read.diagnostics.error(node.range, `A constraint needs "event" and one of ${KINDS.join(', ')}.`);
  }
  if (!hasUnknownKey && fields.until && !fields['not-after']) {
    read.diagnostics.error(fields.until.range, '"until" only goes with "not-after".');
  }
  const events = (list: YamlNode | undefined) => [
    ...new Set(read.names(list).flatMap((name) => vocabulary.resolve(name))),
  ];
  const [requires, notDirectlyAfter] = [events(fields.requires), events(fields['not-directly-after'])];
  const [notAfter, until] = [events(fields['not-after']), events(fields.until)];
  const times = read.integer(fields['at-most'], 0, MAX_LENGTH);
  const position = read.choice(fields.only, POSITIONS);

  return events(fields.event).flatMap((event) => {
    const rules: Rule[] = [];
    if (fields.requires) rules.push({ kind: 'requires', event, anyOf: requires });
    if (notDirectlyAfter.length > 0)
      rules.push({ kind: 'not-directly-after', event, anyOf: notDirectlyAfter });
    if (notAfter.length > 0) rules.push({ kind: 'not-after', event, anyOf: notAfter, until });
    if (times !== undefined) rules.push({ kind: 'at-most', event, times });
    if (position) rules.push({ kind: 'only', event, position });
    return rules;
  });
}
