import type { EventId } from '../model/event.ts';
import { MAX_LENGTH, MAX_STRENGTH } from '../plan/basics/shape.ts';
import type { Partition } from './design.ts';
import { FOCUS_KEYS, PARTITION_KEYS } from './keys.ts';
import { DEFAULT_LENGTH, DEFAULT_STRENGTH } from './limits.ts';
import type { Entry, TextNode, YamlNode } from './read-yaml.ts';
import type { StepReader } from './step-reader.ts';
import type { Range } from './text-edit.ts';
import type { ValueReader } from './value-reader.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface PartitionContext {
  read: ValueReader;
  vocabulary: Vocabulary;
  steps: StepReader;
  isExcluded: (id: EventId) => boolean;
}

export interface WrittenPartition {
  partition: Partition;
  nameRange: Range;
  strengthRange: Range | undefined;
}

/** A partition may be just its list of events. */
export function partitionFields(node: YamlNode, read: ValueReader) {
  return node.kind === 'map' ? read.fields(node, PARTITION_KEYS) : { events: node };
}

export function readPartition({ key, value }: Entry, context: PartitionContext): WrittenPartition {
  const { read, vocabulary, steps } = context;
  const fields = partitionFields(value, read);
  const names = new Set(read.names(fields.events).flatMap((name) => members(name, context)));
  if (names.size === 0 && !vocabulary.awaitsModel) {
    read.diagnostics.warning(key.range, `"${key.text}" has no events, so it is not tested.`);
  }
  const length = read.integer(fields.length, 1, MAX_LENGTH) ?? DEFAULT_LENGTH;
  const isAuto = fields.strength?.kind === 'text' && fields.strength.text.toLowerCase() === 'auto';
  const strength = isAuto
    ? 'auto'
    : (readStrength(fields.strength, length, read) ?? Math.min(DEFAULT_STRENGTH, length));
  const partition: Partition = {
    name: key.text,
    events: [...names].map((name) => steps.abstractEvent(name)),
    strength,
    length,
    focus: [],
  };
  partition.focus = read.items(fields.focus).flatMap((node) => readFocus(node, partition, context) ?? []);
  return { partition, nameRange: key.range, strengthRange: fields.strength?.range };
}

function members(name: TextNode, { read, vocabulary, steps, isExcluded }: PartitionContext): string[] {
  const found = vocabulary.resolve(name);
  // Opening a menu does nothing worth a place in a test, so only its own name selects it.
  if (vocabulary.isPattern(name.text))
    return found.filter((id) => !isExcluded(id) && vocabulary.event(id)?.kind !== 'menu');
  return found.filter((member) => {
    const excluded = [member, ...steps.abstractEvent(member).steps.map(({ event }) => event)].find(
      isExcluded,
    );
    if (excluded !== undefined) {
      const subject = excluded === member ? 'it' : `its step "${excluded}"`;
      read.diagnostics.warning(name.range, `"${member}" is left out, because ${subject} is excluded.`);
    }
    return excluded === undefined;
  });
}

function readStrength(node: YamlNode | undefined, length: number, read: ValueReader): number | undefined {
  const strength = read.integer(node, 1, MAX_STRENGTH);
  if (!node || strength === undefined || strength <= length) return strength;
  read.diagnostics.error(
    node.range,
    `Strength ${strength} needs tests of at least ${strength} events, but the length is ${length}.`,
  );
  return undefined;
}

function readFocus(
  node: YamlNode,
  partition: Partition,
  { read, vocabulary }: PartitionContext,
): Partition['focus'][number] | undefined {
  const fields = read.fields(node, FOCUS_KEYS);
  if (node.kind === 'map' && !(fields.events && fields.strength)) {
    read.diagnostics.error(node.range, 'A focus needs "events" and "strength".');
  }
  const inside = new Set(partition.events.map(({ name }) => name));
  const events = read.names(fields.events).flatMap((name) => {
    const found = vocabulary.resolve(name, 'silent').filter((member) => inside.has(member));
    if (found.length === 0 && !vocabulary.awaitsModel) {
      const message = `"${name.text}" is not in the partition "${partition.name}".`;
      read.diagnostics.unknown('error', name, {
        message,
        candidates: inside,
        remedy: 'Add it to its events.',
      });
    }
    return found;
  });
  const strength = readStrength(fields.strength, partition.length, read);
  if (strength === undefined || events.length === 0) return undefined;
  if (partition.strength !== 'auto' && strength <= partition.strength) {
    read.diagnostics.warning(
      node.range,
      `The whole partition already has strength ${partition.strength}, so this focus adds nothing.`,
    );
    return undefined;
  }
  return { events: [...new Set(events)], strength };
}
