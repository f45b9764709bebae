import { split } from 'shlex';
import { TOOLKIT_NAMES, type Grants, type ToolkitName } from '../model/program.ts';
import { FIXTURE_KEYS, GRANT_KEYS, TARGET_KEYS } from './keys.ts';
import type { Entry, TextNode, YamlNode } from './read-yaml.ts';
import type { ValueReader } from './value-reader.ts';

export type WrittenFixture = { path: string; from: string } | { path: string; text: string };

/** The program as the design names it. Paths are as written, so relative to the design's file. */
export interface WrittenTarget {
  command: string[];
  folder?: string;
  source?: string;
  encoding?: string;
  toolkit?: ToolkitName;
  environment: Record<string, string>;
  /** The names in the environment that take their value from a variable of the tester's. */
  variables?: Record<string, string>;
  fixtures: WrittenFixture[];
  documents?: string;
  grants: Pick<Grants, 'readable' | 'writable' | 'network'>;
  startTimeoutMs?: number;
}

/** An entry of `environment`, with either the text of its value or a variable. */
export interface WrittenVariable {
  name: string;
  node?: TextNode;
  variable?: string;
}

const SHELL_OPERATOR = /^(\|\|?|&&?|;|\d?>>?(&\d)?|<)$/;

export function readTarget(
  node: YamlNode,
  read: ValueReader,
): { target: WrittenTarget; environment: WrittenVariable[] } {
  const fields = read.fields(node, TARGET_KEYS);
  const grants = read.fields(fields.grants, GRANT_KEYS);
  if (node.kind === 'map' && read.items(fields.command).length === 0) {
    read.diagnostics.error(
      node.range,
      'The target needs a command, such as "command: [java, -jar, app.jar]".',
    );
  }
  const environment = read.entries(fields.environment).map((entry) => readVariable(entry, read));
  const target = {
    command: readCommand(fields.command, read),
    folder: read.text(fields.folder)?.text,
    source: read.text(fields.source)?.text,
    encoding: read.text(fields.encoding)?.text,
    toolkit: read.choice(fields.toolkit, TOOLKIT_NAMES),
    environment: Object.fromEntries(
      environment.flatMap(({ name, node, variable }) => (variable ? [] : [[name, node?.text ?? '']])),
    ),
    variables: Object.fromEntries(
      environment.flatMap(({ name, variable }) => (variable ? [[name, variable]] : [])),
    ),
    fixtures: read.entries(fields.fixtures).flatMap((entry) => readFixture(entry, read) ?? []),
    documents: read.text(fields.documents)?.text,
    grants: {
      readable: read.texts(grants.readable).map(({ text }) => text),
      writable: read.texts(grants.writable).map(({ text }) => text),
      network: read.boolean(grants.network) ?? false,
    },
    startTimeoutMs: read.duration(fields['start-timeout']),
  };
  return { target, environment };
}

function readCommand(node: YamlNode | undefined, read: ValueReader): string[] {
  if (node?.kind !== 'text') return read.texts(node).map(({ text }) => text);
  let words: string[];
  try {
    words = split(node.text);
  } catch {
    read.diagnostics.error(node.range, 'The command has an unclosed quote or ends in a backslash.');
    return [];
  }
  const operator = words.find((word) => SHELL_OPERATOR.test(word));
  if (operator !== undefined) {
    read.diagnostics.error(
      node.range,
      `No shell runs the command, so "${operator}" has no effect. Write [sh, -c, "…"].`,
    );
  }
  if (words.length === 0) read.diagnostics.error(node.range, 'The command is empty.');
  return words;
}

function readVariable({ key, value }: Entry, read: ValueReader): WrittenVariable {
  if (!/^[^=\s]+$/.test(key.text)) read.diagnostics.error(key.range, 'Write a variable as "NAME: value".');
  return { name: key.text, ...read.textOrVariable(value) };
}

function readFixture({ key, value }: Entry, read: ValueReader): WrittenFixture | undefined {
  const path = key.text;
  const parts = path.split(/[\\/]/);
  if (parts.includes('') || parts.includes('..')) {
    read.diagnostics.error(
      key.range,
      'A fixture is a file in the working folder, such as notes.txt, or in the home, such as ~/.editorrc.',
    );
    return undefined;
  }
  if (value.kind === 'map') {
    const fields = read.fields(value, FIXTURE_KEYS);
    const [from, text] = [read.text(fields.from), read.text(fields.text)];
    if (from && !text) return { path, from: from.text };
    if (text && !from) return { path, text: text.text };
  }
  read.diagnostics.error(key.range, `Give "${path}" either { from: a file } or { text: its content }.`);
  return undefined;
}
