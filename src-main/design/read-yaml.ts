import { Composer, CST, isAlias, isMap, isSeq, Lexer, type ParsedNode, Parser } from 'yaml';
import type { Diagnostics } from './diagnostics.ts';
import { explainSyntaxError } from './explain-syntax-error.ts';
import { MAX_DEPTH, MAX_DESIGN_LENGTH, MAX_TOKENS, MAX_VALUES, VALUE_LENGTH } from './limits.ts';
import type { Range } from './text-edit.ts';
import { yamlText } from './write-yaml.ts';

/** Every scalar stays text, so that `007` and `no` are typed into a field as they were written. */
export interface TextNode {
  kind: 'text';
  text: string;
  /** Nothing was written, as after `key:`. */
  blank: boolean;
  range: Range;
}

export interface ListNode {
  kind: 'list';
  items: YamlNode[];
  /** Written between brackets. */
  flow: boolean;
  range: Range;
}

export interface Entry {
  key: TextNode;
  value: YamlNode;
}

export interface MapNode {
  kind: 'map';
  entries: Entry[];
  flow: boolean;
  /** As written. */
  source: string;
  range: Range;
}

export type YamlNode = TextNode | ListNode | MapNode;

const START: Range = { start: 0, end: 0 };

/** The document as a tree with aliases resolved, or undefined if it is not YAML or is past a limit. */
export function readYaml(text: string, diagnostics: Diagnostics): YamlNode | undefined {
  const tokens = tokenise(text, diagnostics);
  if (!tokens) return undefined;
  // The library's check for repeated keys is quadratic, so the tree builder does that.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const documents = [...composer.compose(tokens, true, text.length)];
  const [first, second] = documents.filter(
    ({ contents }) => contents && contents.range[1] > contents.range[0],
  );
  // One slip sets off many errors, and only the first points at it.
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) {
    explainSyntaxError(text, error, diagnostics);
    return undefined;
  }
  if (second) {
    const [start] = second.range;
    diagnostics.error({ start, end: start + 3 }, 'A design is one YAML document. Remove this "---".');
    return undefined;
  }
  const builder = new TreeBuilder(text, diagnostics);
  const root = builder.build(first?.contents ?? null, 0);
  if (builder.size <= MAX_VALUES) return root;
  diagnostics.error(
    START,
    `With its aliases expanded, the design has over ${MAX_VALUES} values. Use patterns.`,
  );
  return undefined;
}

/** Feeds the parser by hand, so that deep nesting is refused before it can exhaust the stack. */
function tokenise(text: string, diagnostics: Diagnostics): CST.Token[] | undefined {
  if (text.length > MAX_DESIGN_LENGTH) {
    diagnostics.error(
      START,
      `The design has over ${MAX_DESIGN_LENGTH} characters. Use patterns, and fixtures from files.`,
    );
    return undefined;
  }
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme !== CST.SCALAR && lexeme.trim() !== '' && ++count > MAX_TOKENS) {
      diagnostics.error(
        START,
        `The design has over ${MAX_TOKENS} values and punctuation marks. Use patterns.`,
      );
      return undefined;
    }
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MAX_DEPTH) {
      const range = { start: parser.offset - 1, end: parser.offset };
      diagnostics.error(
        range,
        `Lists and maps are nested over ${MAX_DEPTH} deep. Check the brackets and indents.`,
      );
      return undefined;
    }
  }
  return [...tokens, ...parser.end()];
}

class TreeBuilder {
  size = 0;
  readonly #anchors = new Map<string, { node: YamlNode; size: number }>();
  readonly #text: string;
  readonly #diagnostics: Diagnostics;

  constructor(text: string, diagnostics: Diagnostics) {
    this.#text = text;
    this.#diagnostics = diagnostics;
  }

  build(node: ParsedNode | null, offset: number): YamlNode {
    if (!node) return { kind: 'text', text: '', blank: true, range: { start: offset, end: offset } };
    const range = { start: node.range[0], end: node.range[1] };
    if (isAlias(node)) return this.#alias(node.source, range);
    const before = this.size++;
    const built = this.#content(node, range);
    if (node.anchor) this.#anchors.set(node.anchor, { node: built, size: this.size - before });
    return built;
  }

  #content(node: ParsedNode, range: Range): YamlNode {
    if (isSeq<ParsedNode>(node)) {
      const items = node.items.map((item) => this.build(item, range.end));
      return { kind: 'list', items, flow: node.flow === true, range };
    }
    if (isMap<ParsedNode, ParsedNode | null>(node)) {
      const entries = new Map<string, Entry>();
      for (const pair of node.items) {
        const key = this.build(pair.key, range.start);
        const value = this.build(pair.value, key.range.end);
        if (key.kind !== 'text') this.#diagnostics.error(key.range, 'A key is text. Put this one in quotes.');
        else if (entries.has(key.text))
          this.#diagnostics.error(key.range, `"${key.text}" is written twice. Keep one.`);
        else entries.set(key.text, { key, value });
      }
      const source = this.#text.slice(range.start, range.end).trim();
      return { kind: 'map', entries: [...entries.values()], flow: node.flow === true, source, range };
    }
    this.size += Math.floor(node.source.length / VALUE_LENGTH);
    return { kind: 'text', text: node.source, blank: range.start === range.end, range };
  }

  #alias(name: string, range: Range): YamlNode {
    const anchor = this.#anchors.get(name);
    this.size += anchor?.size ?? 1;
    if (anchor) return { ...anchor.node, range };
    const text = `*${name}`;
    this.#diagnostics.error(
      range,
      `YAML reads ${text} as an alias, and no anchor has that name. Put a pattern in quotes.`,
      {
        title: 'Put it in quotes',
        edits: [{ range, text: yamlText(text) }],
      },
    );
    return { kind: 'text', text, blank: false, range };
  }
}
