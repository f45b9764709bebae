import { UserError } from '../model/user-error.ts';
import type { Rule } from '../model/rule.ts';
import { impossibleEvents } from '../plan/legality.ts';
import { rulesAbout } from '../plan/rule-automaton.ts';
import { checkShape } from '../plan/basics/shape.ts';
import { describeRule } from './describe-rule.ts';
import type { Partition } from './design.ts';
import type { QuickFix } from './diagnostic.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { WrittenPartition } from './read-partition.ts';
import type { WrittenRule } from './read-rules.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { YamlSource } from './yaml-source.ts';

interface Context {
  source: YamlSource;
  rules: WrittenRule[];
  vocabulary: Vocabulary;
  diagnostics: Diagnostics;
}

/** Where a partition's events are listed. */
export function eventsPath(source: YamlSource, partition: string): string[] {
  const path = ['partitions', partition];
  return source.node(path)?.kind === 'map' ? [...path, 'events'] : path;
}

/** Reports what would keep a partition, or one of its events, from being planned. */
export function checkPartition(written: WrittenPartition, context: Context): void {
  if (written.partition.events.length === 0 || context.vocabulary.awaitsModel) return;
  if (!isWithinLimits(written, context)) return;
  try {
    checkImpossibleEvents(written, context);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    context.diagnostics.error(written.nameRange, `${error.message} ${error.remedy}`);
  }
  checkQuitting(written, context);
}

function isWithinLimits(
  { partition, nameRange, strengthRange }: WrittenPartition,
  { diagnostics }: Context,
): boolean {
  const { name, events, strength, length, focus } = partition;
  try {
    checkShape({ strength: strength === 'auto' ? 1 : strength, length, symbols: events.length }, `"${name}"`);
    for (const subset of focus) {
      checkShape(
        { strength: subset.strength, length, symbols: subset.events.length },
        `A focus of "${name}"`,
      );
    }
    return true;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const canLower = strengthRange && focus.length === 0;
    const fixes = canLower
      ? [{ title: 'Choose the strength by the budget', edits: [{ range: strengthRange, text: 'auto' }] }]
      : [];
    diagnostics.error(strengthRange ?? nameRange, `${error.message} ${error.remedy}`, ...fixes);
    return false;
  }
}

function checkImpossibleEvents({ partition, nameRange }: WrittenPartition, context: Context): void {
  const { diagnostics } = context;
  const relevant = rulesAbout(
    partition.events,
    context.rules.map(({ rule }) => rule),
  );
  if (relevant.length === 0) return;
  const impossible = impossibleEvents(partition, relevant);
  const hasNoTest = impossible.length === partition.events.length;
  for (const { event, rules } of hasNoTest ? impossible.slice(0, 1) : impossible) {
    const range = context.rules.find(({ rule }) => rules.includes(rule))?.range ?? nameRange;
    const reasons = rules.map(describeRule).join('; ');
    const fixes = rules.flatMap((rule) => addEnablerFixes(rule, partition, context));
    if (hasNoTest) {
      const message = `The rules make every test of length ${partition.length} in "${partition.name}" impossible: ${reasons}.`;
      diagnostics.error(range, `${message} Loosen a rule, add events or lower the length.`, ...fixes);
      continue;
    }
    const message = `The rules make "${event}" impossible in "${partition.name}": ${reasons}.`;
    // Rules that contradict each other are a mistake. These two may be meant, and only cost coverage.
    const mayBeMeant = fixes.length > 0 || rules.some((rule) => rule.kind === 'at-most' && rule.times === 0);
    diagnostics[mayBeMeant ? 'warning' : 'error'](range, message, ...fixes);
  }
}

function addEnablerFixes(rule: Rule, { name, events }: Partition, { source }: Context): QuickFix[] {
  if (rule.kind !== 'requires') return [];
  return rule.anyOf
    .filter((enabler) => !events.some((event) => event.name === enabler))
    .slice(0, 3)
    .map((enabler) => ({
      title: `Add ${enabler} to ${name}`,
      edits: source.append(eventsPath(source, name), [enabler]),
    }));
}

function checkQuitting({ partition, nameRange }: WrittenPartition, context: Context): void {
  const { source, rules, vocabulary, diagnostics } = context;
  if (partition.length === 1) return;
  for (const { name } of partition.events) {
    const isLast = ({ rule }: WrittenRule) =>
      rule.event === name && rule.kind === 'only' && rule.position === 'last';
    if (!vocabulary.event(name)?.quits || rules.some(isLast)) continue;
    diagnostics.warning(nameRange, `"${name}" ends the program, so the rest of its test cannot run.`, {
      title: `Allow ${name} only as the last step`,
      edits: source.append(['constraints'], [{ event: name, only: 'last' }]),
    });
  }
}
