import type { Diagnostics } from './diagnostics.ts';
import { VARIABLE_KEYS } from './keys.ts';
import { parseDuration } from './parse-duration.ts';
import type { Entry, TextNode, YamlNode } from './read-yaml.ts';

type Written = YamlNode | undefined;

const MAX_DURATION_MS = 86_400_000;
const TRUE_WORDS = ['true', 'yes', 'on'];
const FALSE_WORDS = ['false', 'no', 'off'];

function isWritten(node: Written): node is YamlNode {
  return node !== undefined && !(node.kind === 'text' && node.blank);
}

/** Reads typed values from the tree. What is absent gives nothing; what is wrong is also reported. */
export class ValueReader {
  readonly diagnostics: Diagnostics;

  constructor(diagnostics: Diagnostics) {
    this.diagnostics = diagnostics;
  }

  entries(node: Written): Entry[] {
    if (!isWritten(node)) return [];
    if (node.kind === 'map') return node.entries;
    this.diagnostics.error(node.range, 'Expected "key: value" lines here, with a space after each colon.');
    return [];
  }

  fields<Key extends string>(node: Written, keys: Record<Key, unknown>): Partial<Record<Key, YamlNode>> {
    const fields: Partial<Record<Key, YamlNode>> = {};
    for (const { key, value } of this.entries(node)) {
      if (!Object.hasOwn(keys, key.text)) {
        const candidates = Object.keys(keys);
        const remedy = `The keys here are ${candidates.join(', ')}.`;
        this.diagnostics.unknown('error', key, { message: `Unknown key "${key.text}".`, candidates, remedy });
      } else if (isWritten(value)) fields[key.text as Key] = value;
    }
    return fields;
  }

  /** A single value stands for a list of one. */
  items(node: Written): YamlNode[] {
    return (node?.kind === 'list' ? node.items : [node]).filter(isWritten);
  }

  text(node: Written): TextNode | undefined {
    if (!isWritten(node)) return undefined;
    if (node.kind === 'text') return node;
    this.diagnostics.error(
      node.range,
      'Expected one piece of text. Put it in quotes if it has ": " or brackets.',
    );
    return undefined;
  }

  /** A value as written, or the name of the tester's variable in `{ variable: NAME }`. */
  textOrVariable(node: Written): { node?: TextNode; variable?: string } {
    if (node?.kind !== 'map' || !node.entries.some(({ key }) => key.text === 'variable')) {
      return { node: this.text(node) };
    }
    const variable = this.text(this.fields(node, VARIABLE_KEYS).variable)?.text ?? '';
    if (!/^[A-Za-z_]\w*$/.test(variable)) {
      this.diagnostics.error(
        node.range,
        'Give the name of a variable alone, as in { variable: SHOP_PASSWORD }.',
      );
    }
    return { variable };
  }

  texts(node: Written): TextNode[] {
    return this.items(node).flatMap((item) => this.text(item) ?? []);
  }

  /** Labels often end in a colon, which makes YAML see a map where the tester wrote a name. */
  names(node: Written): TextNode[] {
    return this.items(node).flatMap((item) =>
      item.kind === 'map' && item.entries.length === 1 && !item.source.startsWith('{')
        ? { kind: 'text', text: item.source, blank: false, range: item.range }
        : (this.text(item) ?? []),
    );
  }

  choice<Choice extends string>(node: Written, choices: readonly Choice[]): Choice | undefined {
    const written = this.text(node);
    if (!written) return undefined;
    const choice = choices.find((candidate) => candidate === written.text.toLowerCase());
    if (choice === undefined) {
      const message = `"${written.text}" is not allowed here.`;
      const remedy = `Write one of ${choices.join(', ')}.`;
      this.diagnostics.unknown('error', written, { message, candidates: choices, remedy });
    }
    return choice;
  }

  boolean(node: Written): boolean | undefined {
    return this.#parsed(node, 'true or false', (text) => {
      const word = text.toLowerCase();
      return TRUE_WORDS.includes(word) || (FALSE_WORDS.includes(word) ? false : undefined);
    });
  }

  integer(node: Written, least: number, most: number): number | undefined {
    return this.#parsed(node, `a whole number from ${least} to ${most}`, (text) =>
      /^\d+(\.0+)?$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
    );
  }

  percentage(node: Written): number | undefined {
    return this.#parsed(node, 'a percentage, such as 80%', (text) => {
      // Without its sign, 0.8 could be either a share or a percentage.
      const number = Number(
        /^(\d+(?:[.,]\d+)?) ?%$|^(\d{2,3})$/.exec(text)?.slice(1).join('').replace(',', '.'),
      );
      return number <= 100 ? number : undefined;
    });
  }

  duration(node: Written): number | undefined {
    return this.#parsed(node, 'a time of up to a day, such as 500ms, 30s or 2m', (text) => {
      const ms = parseDuration(text);
      return ms && ms <= MAX_DURATION_MS ? ms : undefined;
    });
  }

  #parsed<Value>(
    node: Written,
    expected: string,
    parse: (text: string) => Value | undefined,
  ): Value | undefined {
    const written = this.text(node);
    if (!written) return undefined;
    const value = parse(written.text.trim());
    if (value === undefined)
      this.diagnostics.error(written.range, `Expected ${expected}, not "${written.text}".`);
    return value;
  }
}
