import { isSeq, parseDocument } from 'yaml';
import type { KnownBug } from '../model/bug.ts';
import { bareStep } from '../model/model-builder.ts';
import type { PlannedStep } from '../model/test.ts';
import type { Diagnostic } from './diagnostic.ts';
import { Diagnostics } from './diagnostics.ts';
import { readYaml, type YamlNode } from './read-yaml.ts';
import { ValueReader } from './value-reader.ts';

const ENTRY_KEYS = { message: 0, reason: 0, signature: 0, site: 0, delay: 0, steps: 0 };
const STEP_KEYS = { event: 0, value: 0, reach: 0, check: 0, choices: 0, ways: 0 };

export const KNOWN_BUGS_HEADING = `# Bugs that do not fail a run. Add one with: rummage bugs NUMBER --known "the reason"\n`;

function readStep(node: YamlNode, read: ValueReader): PlannedStep {
  if (node.kind !== 'map') return { event: read.text(node)?.text ?? '' };
  const { event, value, reach, check, choices, ways } = read.fields(node, STEP_KEYS);
  if (!event) read.diagnostics.error(node.range, 'A step needs an "event".');
  const wayIn = (steps: YamlNode | undefined) =>
    read.items(steps).map((step) => bareStep(readStep(step, read)));
  const step = bareStep({ event: read.text(event)?.text ?? '', value: read.text(value)?.text });
  const property = read.text(check)?.text;
  if (property === undefined) return { ...step, reach: wayIn(reach) };
  const trial = {
    property,
    choices: read.items(choices).map((choice) => read.integer(choice, 0, Number.MAX_SAFE_INTEGER) ?? 0),
    ways: Object.fromEntries(read.entries(ways).map((way) => [way.key.text, wayIn(way.value)])),
  };
  return { ...step, reach: wayIn(reach), check: trial };
}

function readEntry(node: YamlNode, read: ValueReader): KnownBug {
  const fields = read.fields(node, ENTRY_KEYS);
  const needed = (key: 'message' | 'reason' | 'signature') => {
    const text = read.text(fields[key])?.text.trim() ?? '';
    if (text === '' && node.kind === 'map')
      read.diagnostics.error(node.range, `This entry needs a "${key}".`);
    return text;
  };
  return {
    message: needed('message'),
    reason: needed('reason'),
    signature: needed('signature'),
    site: read.text(fields.site)?.text,
    delayMs: read.duration(fields.delay),
    steps: read.items(fields.steps).map((step) => readStep(step, read)),
  };
}

/** Reads a known-bugs file. Never throws. */
export function parseKnownBugs(saved: string): { entries: KnownBug[]; diagnostics: Diagnostic[] } {
  const text = saved.replace(/\r(?!\n)/g, '\n');
  const diagnostics = new Diagnostics(text);
  const read = new ValueReader(diagnostics);
  const entries = read.items(readYaml(text, diagnostics)).map((node) => readEntry(node, read));
  return { entries, diagnostics: diagnostics.all };
}

function writtenStep({ event, value, reach = [], check }: PlannedStep): string | object {
  if (value === undefined && reach.length === 0 && !check) return event;
  const trial = check && { check: check.property, choices: check.choices?.map(String), ways: check.ways };
  return { event, value, reach: reach.length > 0 ? reach.map(writtenStep) : undefined, ...trial };
}

/** The file's text with one more entry. Its comments stay. */
export function withKnownBug(
  text: string,
  { message, reason, signature, site, delayMs, steps }: KnownBug,
): string {
  const document = parseDocument(text, { schema: 'failsafe' });
  const entry = document.createNode({
    ...{ message, reason, signature, site, delay: delayMs ? `${Math.ceil(delayMs)}ms` : undefined },
    steps: steps.map((step) => document.createNode(writtenStep(step), { flow: true })),
  });
  const earlier: unknown = document.toJS();
  if (isSeq(document.contents)) document.add(entry);
  else Object.assign(document, { contents: document.createNode([...(earlier ? [earlier] : []), entry]) });
  return document.toString({ lineWidth: 0 });
}
