import type { EventId, Model, Step } from '../model/event.ts';
import { UserError } from '../model/user-error.ts';
import type { Rule } from '../model/rule.ts';
import { eventsPath } from './check-partition.ts';
import type { Partition } from './design.ts';
import { Diagnostics } from './diagnostics.ts';
import { literalName } from '../model/event-pattern.ts';
import { skimDesign } from './parse-design.ts';
import type { WrittenTarget } from './read-target.ts';
import { readYaml } from './read-yaml.ts';
import { applyEdits, type TextEdit } from './text-edit.ts';
import type { Reference } from './vocabulary.ts';
import { yamlText, type YamlValue } from './write-yaml.ts';
import { type Path, plain, YamlSource } from './yaml-source.ts';

// Each of these takes a design's text and returns it changed, with comments and layout as they were.

function edit(text: string, change: (source: YamlSource) => TextEdit[]): string {
  const diagnostics = new Diagnostics(text);
  const root = readYaml(text, diagnostics);
  if (!root) {
    const [first] = diagnostics.all;
    throw new UserError(
      `Line ${first?.line} of the design: ${first?.message}`,
      'Mend that in the editor first.',
    );
  }
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const edits = change(new YamlSource(text, root));
  return applyEdits(
    text,
    edits.map(({ range, text: added }) => ({ range, text: added.replaceAll('\n', newline) })),
  );
}

export function setTarget(
  text: string,
  { command, source, encoding }: Pick<WrittenTarget, 'command' | 'source' | 'encoding'>,
): string {
  const withCommand = edit(text, (yaml) => yaml.set(['target', 'command'], command));
  const path = ['target', 'source'];
  const withSource = edit(withCommand, (yaml) =>
    source === undefined ? yaml.remove(path) : yaml.set(path, source),
  );
  return edit(withSource, (yaml) =>
    encoding === undefined ? [] : yaml.set(['target', 'encoding'], encoding),
  );
}

/** Rewrites each path in the target, for a design that moves to another folder. */
export function movePaths(text: string, move: (path: string) => string): string {
  const moved = edit(text, (yaml) => {
    const fixtures = yaml.node(['target', 'fixtures']);
    const names = fixtures?.kind === 'map' ? fixtures.entries.map(({ key }) => key.text) : [];
    const places = [
      ['folder'],
      ['source'],
      ['documents'],
      ['grants', 'readable'],
      ['grants', 'writable'],
      ...names.map((name) => ['fixtures', name, 'from']),
    ];
    return places
      .map((place) => yaml.node(['target', ...place]))
      .flatMap((node) => (node?.kind === 'list' ? node.items : [node]))
      .flatMap((node) =>
        node?.kind === 'text' && !node.blank ? { range: node.range, text: yamlText(move(node.text)) } : [],
      );
  });
  const { target } = skimDesign(moved);
  const needsFolder = target && target.folder === undefined && move('.') !== '.';
  return needsFolder ? edit(moved, (yaml) => yaml.set(['target', 'folder'], move('.'))) : moved;
}

export function addPartition(text: string, name: string, events: string[] = []): string {
  return edit(text, (yaml) => yaml.set(['partitions', freeKey(yaml, 'partitions', name)], { events }));
}

/** Writes the partitions that a run would make for itself into a design that has no partition. */
export function adoptPartitions(text: string, partitions: Partition[]): string {
  const entries = partitions.map(({ name, events, strength }): [string, YamlValue] => [
    name,
    { events: events.map((event) => event.name), strength: String(strength) },
  ]);
  return edit(text, (yaml) => yaml.set(['partitions'], Object.fromEntries(entries)));
}

export function removePartition(text: string, name: string): string {
  return edit(text, (yaml) => yaml.remove(['partitions', name]));
}

export function renamePartition(text: string, name: string, newName: string): string {
  return edit(text, (yaml) => {
    const key = yaml.entry(['partitions', name])?.key;
    if (!key || name === newName) return [];
    return [{ range: key.range, text: yamlText(freeKey(yaml, 'partitions', newName)) }];
  });
}

export function setStrength(text: string, partition: string, strength: number | 'auto'): string {
  return setPartitionField(text, partition, 'strength', String(strength));
}

export function setLength(text: string, partition: string, length: number): string {
  return setPartitionField(text, partition, 'length', String(length));
}

function setPartitionField(text: string, partition: string, key: string, value: string): string {
  return edit(text, (yaml) => {
    const path = ['partitions', partition];
    const node = yaml.node(path);
    if (node?.kind === 'list') return yaml.set(path, { events: plain(node), [key]: value });
    if (node?.kind === 'text' && !node.blank) return yaml.set(path, { events: [node.text], [key]: value });
    return yaml.set([...path, key], value);
  });
}

export function addEvents(text: string, partition: string, events: string[], model?: Model): string {
  const { partitions } = skimDesign(text, model).outline;
  const present = new Set(partitions.find(({ name }) => name === partition)?.events.map(({ name }) => name));
  const added = events.filter((event) => !present.has(event));
  return edit(text, (yaml) => yaml.append(eventsPath(yaml, partition), added));
}

export function removeEvents(text: string, partition: string, events: string[], model?: Model): string {
  const { partitions, references } = skimDesign(text, model).outline;
  const members = partitions.find(({ name }) => name === partition)?.events.map(({ name }) => name) ?? [];
  return removeNames(text, (yaml) => eventsPath(yaml, partition), { members, removed: events, references });
}

export function moveEvents(text: string, from: string, to: string, events: string[], model?: Model): string {
  return from === to ? text : addEvents(removeEvents(text, from, events, model), to, events, model);
}

export function excludeEvents(text: string, events: EventId[], model?: Model): string {
  const { isExcluded } = skimDesign(text, model);
  const added = events.filter((event) => !isExcluded(event)).map(literalName);
  return edit(text, (yaml) => yaml.append(['exclude'], added));
}

export function includeEvents(text: string, events: EventId[], model?: Model): string {
  const { design, outline } = skimDesign(text, model);
  return removeNames(text, () => ['exclude'], {
    members: design.excluded,
    removed: events,
    references: outline.references,
  });
}

/** A pattern that matches a removed event gives way to the names of its other matches. */
function removeNames(
  text: string,
  pathIn: (yaml: YamlSource) => Path,
  { members, removed, references }: { members: string[]; removed: string[]; references: Reference[] },
): string {
  const namesAt = new Map(references.map(({ range, names }) => [range.start, names]));
  const unwanted = new Set(removed);
  const stillListed = new Set<string>();
  const shortened = edit(text, (yaml) =>
    yaml.removeItems(pathIn(yaml), (item) => {
      const names = namesAt.get(item.range.start) ?? [];
      const isRemoved = names.some((name) => unwanted.has(name));
      if (!isRemoved) for (const name of names) stillListed.add(name);
      return isRemoved;
    }),
  );
  const lost = members.filter((name) => !unwanted.has(name) && !stillListed.has(name));
  return lost.length === 0 ? shortened : edit(shortened, (yaml) => yaml.append(pathIn(yaml), lost));
}

/** An empty name takes the tester's name away. Uses of the old name follow. */
export function renameEvent(text: string, id: EventId, name: string, model?: Model): string {
  const { design, outline } = skimDesign(text, model);
  const namesIt = outline.references.filter(({ names }) => names.length === 1 && names[0] === id);
  const uses = namesIt.filter(({ written }) => written === design.names[id]);
  const updated = applyEdits(
    text,
    uses.map(({ range }) => ({ range, text: yamlText(name || id) })),
  );
  return edit(updated, (yaml) => {
    const key = namesIt.find(({ written }) => yaml.entry(['names', written]))?.written ?? id;
    return name === '' ? yaml.remove(['names', key]) : yaml.set(['names', key], name);
  });
}

export function addRule(text: string, rule: Rule): string {
  return edit(text, (yaml) => yaml.append(['constraints'], [{ event: rule.event, ...conditionOf(rule) }]));
}

function conditionOf(rule: Rule): Record<string, YamlValue> {
  if (rule.kind === 'at-most') return { 'at-most': String(rule.times) };
  if (rule.kind === 'only') return { only: rule.position };
  const until = rule.kind === 'not-after' && rule.until.length > 0 ? { until: rule.until } : undefined;
  return { [rule.kind]: rule.anyOf, ...until };
}

export function addAggregate(text: string, name: string, steps: Step[]): string {
  return edit(text, (yaml) =>
    yaml.set(['aggregates', freeKey(yaml, 'aggregates', name)], steps.map(writeStep)),
  );
}

export function setChecks(text: string, file: string): string {
  return edit(text, (yaml) => yaml.set(['checks'], file));
}

export function addSetUp(text: string, steps: Step[]): string {
  return edit(text, (yaml) => yaml.append(['set-up'], steps.map(writeStep)));
}

function writeStep({ event, value }: Step): YamlValue {
  return value === undefined ? event : { event, value };
}

/** The name, numbered if the section already has it. */
function freeKey(yaml: YamlSource, section: string, name: string): string {
  let key = name;
  for (let number = 2; yaml.entry([section, key]); number++) key = `${name} ${number}`;
  return key;
}
