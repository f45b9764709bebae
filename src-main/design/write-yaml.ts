export type YamlValue = string | YamlValue[] | YamlMap;

export interface YamlMap {
  [key: string]: YamlValue;
}

const PLAIN = /^(?!\.{3})-?[\p{L}\p{N}_./~][\p{L}\p{N}\p{M} _./~*+=()…'-]*(?<! )$/u;
const INLINE_WIDTH = 80;

/** A text as YAML that reads back the same as a key or value, in a block or between brackets. */
export function yamlText(text: string): string {
  return PLAIN.test(text) ? text : JSON.stringify(text);
}

export function inlineYaml(value: YamlValue): string {
  if (typeof value === 'string') return yamlText(value);
  if (Array.isArray(value)) return `[${value.map(inlineYaml).join(', ')}]`;
  const entries = Object.entries(value).map(([key, each]) => `${yamlText(key)}: ${inlineYaml(each)}`);
  return `{ ${entries.join(', ')} }`;
}

/** What follows `key:` when the key is at `indent`. Short lists of names stay on its line. */
export function yamlAfterKey(value: YamlValue, indent: string): string {
  const inner = `${indent}  `;
  if (typeof value === 'string') return ` ${yamlText(value)}`;
  if (!Array.isArray(value)) {
    return Object.entries(value)
      .map(([key, each]) => `\n${inner}${yamlText(key)}:${yamlAfterKey(each, inner)}`)
      .join('');
  }
  const inline = inlineYaml(value);
  if (inline.length <= INLINE_WIDTH && value.every((item) => typeof item === 'string')) return ` ${inline}`;
  return value.map((item) => `\n${inner}- ${inlineYaml(item)}`).join('');
}
