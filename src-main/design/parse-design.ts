import type { EventId, Model } from '../model/event.ts';
import { checkPartition } from './check-partition.ts';
import type { AbstractEvent, Design, Partition } from './design.ts';
import type { Diagnostic } from './diagnostic.ts';
import { Diagnostics } from './diagnostics.ts';
import { DOCUMENT_KEYS } from './keys.ts';
import { type Exclusions, readExclusions } from './read-exclusions.ts';
import { readOracles } from './read-oracles.ts';
import { partitionFields, readPartition } from './read-partition.ts';
import { readProperties } from './read-properties.ts';
import { readRules } from './read-rules.ts';
import { readTarget, type WrittenTarget } from './read-target.ts';
import { type Entry, readYaml } from './read-yaml.ts';
import { type SecretLiteral, secretLiterals } from './secret-literals.ts';
import { StepReader } from './step-reader.ts';
import { ValueReader } from './value-reader.ts';
import { type Reference, Vocabulary } from './vocabulary.ts';
import { YamlSource } from './yaml-source.ts';

export interface ParsedDesign extends Exclusions {
  target?: WrittenTarget;
  /** The path of the tester's checks, as written. */
  checks?: string | undefined;
  /** As much as could be read. Not to be run if a diagnostic is an error. */
  design: Design;
  diagnostics: Diagnostic[];
  /** False when the text is not even YAML, so that nothing could be read. */
  readable: boolean;
  secretLiterals: SecretLiteral[];
  /** What an editor shows: every partition and aggregate, empty and unused ones too. */
  outline: { partitions: Partition[]; aggregates: AbstractEvent[]; references: Reference[] };
}

/** Reads a design document. Without a model, event names are taken as given. Never throws. */
export function parseDesign(text: string, model?: Model): ParsedDesign {
  return parse(text, model, checkPartition);
}

/** What a design says, without the search for impossible events, which can be slow. */
export function skimDesign(text: string, model?: Model): Omit<ParsedDesign, 'diagnostics'> {
  return parse(text, model);
}

function parse(saved: string, model: Model | undefined, check?: typeof checkPartition): ParsedDesign {
  // YAML counts a lone carriage return as a line break, but its library does not.
  const text = saved.replace(/\r(?!\n)/g, '\n');
  const diagnostics = new Diagnostics(text);
  const read = new ValueReader(diagnostics);
  const root = readYaml(text, diagnostics);
  const fields = read.fields(root, DOCUMENT_KEYS);
  const { target, environment = [] } = fields.target ? readTarget(fields.target, read) : {};

  const vocabulary = new Vocabulary(model, target !== undefined, diagnostics);
  const names = readNames(read.entries(fields.names), read, vocabulary);
  const steps = new StepReader(read.entries(fields.aggregates), read, vocabulary);
  const entries = read.entries(fields.partitions);
  for (const { value } of entries) vocabulary.introduce(read.names(partitionFields(value, read).events));

  const exclusions = readExclusions(read.names(fields.exclude), vocabulary, diagnostics);
  const { isExcluded } = exclusions;
  const aggregates = steps.aggregates();
  const written = entries.map((entry) => readPartition(entry, { read, vocabulary, steps, isExcluded }));
  const rules = readRules(fields.constraints, read, vocabulary);
  if (root && check) {
    const context = { source: new YamlSource(text, root), rules, vocabulary, diagnostics };
    for (const partition of written) check(partition, context);
  }

  const setUp = steps.setUp(fields['set-up'], isExcluded);
  const partitions = written.map(({ partition }) => partition);
  const design: Design = {
    excluded: vocabulary.ids.filter(isExcluded),
    partitions: partitions.filter(({ events }) => events.length > 0),
    rules: rules.map(({ rule }) => rule),
    setUp: setUp.map(({ node: _, ...step }) => step),
    values: readValues(read.entries(fields.values), read, vocabulary),
    names,
    oracles: {
      ...readOracles(fields.oracles, read),
      properties: readProperties(fields.properties, read, vocabulary),
    },
    minimumReach: read.percentage(fields['minimum-reach']),
  };
  const checks = read.text(fields.checks)?.text;
  const outline = { partitions, aggregates, references: vocabulary.references };
  return {
    target,
    checks,
    design,
    diagnostics: diagnostics.all,
    readable: root !== undefined,
    ...exclusions,
    secretLiterals: secretLiterals(environment, setUp),
    outline,
  };
}

function readNames(entries: Entry[], read: ValueReader, vocabulary: Vocabulary): Design['names'] {
  vocabulary.introduce(entries.map(({ key }) => key));
  const names = new Map<EventId, string>();
  for (const { key, value } of entries) {
    const id = vocabulary.resolveOne(key, 'warning');
    const name = read.text(value);
    if (!name) continue;
    if (vocabulary.renamed.has(name.text) || (name.text !== id && vocabulary.event(name.text))) {
      read.diagnostics.error(name.range, `Another event is already called "${name.text}".`);
      continue;
    }
    vocabulary.renamed.set(name.text, id);
    names.set(id, name.text);
  }
  return Object.fromEntries(names);
}

function readValues(entries: Entry[], read: ValueReader, vocabulary: Vocabulary): Design['values'] {
  return Object.fromEntries(
    entries.flatMap(({ key, value }) => {
      const values = read.texts(value).map(({ text }) => text);
      return values.length === 0 ? [] : vocabulary.resolve(key, 'warning').map((id) => [id, values] as const);
    }),
  );
}
