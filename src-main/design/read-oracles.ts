import { DEFAULT_ORACLES, type OracleSettings } from '../model/finding.ts';
import { ORACLE_KEYS } from './keys.ts';
import type { TextNode, YamlNode } from './read-yaml.ts';
import { yamlText } from './write-yaml.ts';
import type { ValueReader } from './value-reader.ts';

export function readOracles(node: YamlNode | undefined, read: ValueReader): OracleSettings {
  const fields = read.fields(node, ORACLE_KEYS);
  const patterns = (list: YamlNode | undefined) =>
    read
      .names(list)
      .filter((pattern) => isUsable(pattern, read))
      .map(({ text }) => text);
  return {
    printedTraces: read.boolean(fields['printed-traces']) ?? DEFAULT_ORACLES.printedTraces,
    logPatterns: patterns(fields['log-patterns']),
    dialogPatterns: patterns(fields['dialog-patterns']),
    ignore: patterns(fields.ignore),
    hangMs: read.duration(fields['hang-timeout']) ?? DEFAULT_ORACLES.hangMs,
  };
}

function isUsable({ text, range }: TextNode, { diagnostics }: ValueReader): boolean {
  try {
    if (!new RegExp(text).test('')) return true;
    diagnostics.error(range, `"${text}" matches empty text, so it would match everything.`);
  } catch (error) {
    const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    diagnostics.error(range, `${(error as SyntaxError).message}.`, {
      title: 'Match this text literally',
      edits: [{ range, text: yamlText(literal) }],
    });
  }
  return false;
}
