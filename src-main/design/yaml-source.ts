import { Lexer } from 'yaml';
import type { Entry, ListNode, MapNode, YamlNode } from './read-yaml.ts';
import type { Range, TextEdit } from './text-edit.ts';
import { inlineYaml, yamlAfterKey, yamlText, type YamlValue } from './write-yaml.ts';

/** Keys from the top of the document. */
export type Path = readonly string[];

const COMMA = /(?:\s|#.*\r?\n)*,[ \t]*/y;
const COLON = /\s*:/y;

/**
 * Works out the smallest text edits that change a value. Printing the tree again would move
 * the tester's comments and undo their layout.
 */
export class YamlSource {
  readonly #text: string;
  readonly #root: YamlNode;

  constructor(text: string, root: YamlNode) {
    this.#text = text;
    this.#root = root;
  }

  entry(path: Path): Entry | undefined {
    const parent = this.node(path.slice(0, -1));
    return parent?.kind === 'map' ? parent.entries.find(({ key }) => key.text === path.at(-1)) : undefined;
  }

  node(path: Path): YamlNode | undefined {
    return path.length === 0 ? this.#root : this.entry(path)?.value;
  }

  /** Also makes the maps on the way to it. */
  set(path: Path, value: YamlValue): TextEdit[] {
    const parentPath = path.slice(0, -1);
    const [parent, entry, key = ''] = [this.node(parentPath), this.entry(path), path.at(-1)];
    if (parent?.kind === 'map' && entry) return this.#replace(parent, entry, value);
    if (parent?.kind === 'map') return this.#addEntry(parent, key, value);
    if (parentPath.length > 0) return this.set(parentPath, { [key]: value });
    const gap = this.#text.trim() === '' ? '' : '\n';
    return [this.#insert(this.#text.length, `${gap}${yamlText(key)}:${yamlAfterKey(value, '')}\n`)];
  }

  append(path: Path, values: YamlValue[]): TextEdit[] {
    const node = this.node(path);
    const added = values.map(inlineYaml);
    if (values.length === 0) return [];
    if (node?.kind !== 'list') return this.set(path, node ? [...plainItems(node), ...values] : values);
    const last = node.items.at(-1);
    if (!last) return this.set(path, values);
    if (node.flow) return this.#addInBrackets(node, last.range.start, this.#end(last), added);
    const indent = this.#indentAt(node.range.start);
    return [
      this.#insert(this.#lineEnd(this.#end(last)), added.map((item) => `\n${indent}- ${item}`).join('')),
    ];
  }

  remove(path: Path): TextEdit[] {
    const [parent, entry] = [this.node(path.slice(0, -1)), this.entry(path)];
    if (parent?.kind !== 'map' || !entry) return [];
    const spans = parent.entries.map((each) => ({ start: each.key.range.start, end: this.#entryEnd(each) }));
    return this.#removeSpans(parent.flow, spans, (index) => parent.entries[index] === entry);
  }

  removeItems(path: Path, isRemoved: (item: YamlNode) => boolean): TextEdit[] {
    const node = this.node(path);
    if (node?.kind !== 'list') return node && isRemoved(node) ? this.set(path, []) : [];
    const spans = node.items.map((item) => ({ start: item.range.start, end: this.#end(item) }));
    const removed = node.items.map(isRemoved);
    return this.#removeSpans(node.flow, spans, (index) => removed[index] === true);
  }

  #replace(parent: MapNode, entry: Entry, value: YamlValue): TextEdit[] {
    const { key, value: old } = entry;
    const colonEnd = this.#after(COLON, key.range.end);
    const range = { start: colonEnd ?? key.range.end, end: this.#entryEnd(entry) };
    if (old.kind === 'text' && !old.blank && typeof value === 'string') {
      return [{ range: { start: old.range.start, end: range.end }, text: yamlText(value) }];
    }
    if (parent.flow) return [{ range, text: `${colonEnd === undefined ? ':' : ''} ${inlineYaml(value)}` }];
    const indent = this.#indentAt(key.range.start);
    const [sameLine = '', ...below] = yamlAfterKey(value, indent).split('\n');
    const comments = this.#comments(range).map((comment) => `${indent}  ${comment}`);
    const lines = [...comments, ...below].map((line) => `\n${line}`);
    return [{ range, text: sameLine }, this.#insert(this.#lineEnd(range.end), lines.join(''))];
  }

  #addEntry(map: MapNode, key: string, value: YamlValue): TextEdit[] {
    const last = map.entries.at(-1);
    const inline = `${yamlText(key)}: ${inlineYaml(value)}`;
    if (!last) return [this.#insert(map.range.start + 1, ` ${inline} `)];
    if (map.flow) return this.#addInBrackets(map, last.key.range.start, this.#entryEnd(last), [inline]);
    const indent = this.#indentAt(last.key.range.start);
    const gap = map === this.#root ? '\n' : '';
    const text = `${gap}\n${indent}${yamlText(key)}:${yamlAfterKey(value, indent)}`;
    return [this.#insert(this.#lineEnd(this.#entryEnd(last)), text)];
  }

  #addInBrackets(node: ListNode | MapNode, lastStart: number, lastEnd: number, items: string[]): TextEdit[] {
    const commaEnd = this.#after(COMMA, lastEnd);
    const lineEnd = this.#lineEnd(commaEnd ?? lastEnd);
    const closesOnThisLine = node.range.end <= lineEnd || node.range.start > lastStart;
    if (closesOnThisLine) return [this.#insert(lastEnd, items.map((item) => `, ${item}`).join(''))];
    const lines = items.map((item) => `\n${this.#indentAt(lastStart)}${item},`).join('');
    return [this.#insert(lastEnd, commaEnd === undefined ? ',' : ''), this.#insert(lineEnd, lines)];
  }

  #removeSpans(flow: boolean, spans: Range[], isRemoved: (index: number) => boolean): TextEdit[] {
    const lastKept = spans.findLastIndex((_, index) => !isRemoved(index));
    return spans.flatMap(({ start, end }, index) => {
      if (!flow) return isRemoved(index) ? this.#cutLines(this.#lineStart(start), this.#lineEnd(end)) : [];
      const commaEnd = this.#after(COMMA, end) ?? end;
      const endsLine = this.#text
        .slice(commaEnd, this.#lineEnd(commaEnd))
        .trim()
        .match(/^(#|$)/);
      if (!isRemoved(index)) {
        const dangles = index === lastKept && index < spans.length - 1 && !endsLine;
        return dangles && this.#comments({ start: end, end: commaEnd }).length === 0
          ? this.#cut(end, commaEnd)
          : [];
      }
      const startsLine = this.#text.slice(this.#lineStart(start), start).trim() === '';
      return startsLine && endsLine
        ? this.#cutLines(this.#lineStart(start), this.#lineEnd(commaEnd))
        : this.#cut(start, commaEnd);
    });
  }

  #cut(start: number, end: number): TextEdit {
    return { range: { start, end }, text: '' };
  }

  /** The comments on those lines stay. */
  #cutLines(start: number, end: number): TextEdit {
    const indent = /^ */.exec(this.#text.slice(start, end))?.[0] ?? '';
    const kept = this.#comments({ start, end }).map((comment) => `${indent}${comment}\n`);
    return { range: { start, end: this.#after(/\r?\n/y, end) ?? end }, text: kept.join('') };
  }

  #insert(at: number, text: string): TextEdit {
    return { range: { start: at, end: at }, text };
  }

  #comments({ start, end }: Range): string[] {
    return [...new Lexer().lex(this.#text.slice(start, end))].filter((lexeme) => lexeme.startsWith('#'));
  }

  #after(pattern: RegExp, offset: number): number | undefined {
    pattern.lastIndex = offset;
    return pattern.test(this.#text) ? pattern.lastIndex : undefined;
  }

  /** Where its own text ends. The parser's range for a block runs on over blank lines and comments. */
  #end(node: YamlNode): number {
    const written = this.#text.slice(node.range.start, node.range.end);
    if (!written.startsWith('*')) {
      const lastItem = node.kind === 'list' && !node.flow ? node.items.at(-1) : undefined;
      const lastEntry = node.kind === 'map' && !written.startsWith('{') ? node.entries.at(-1) : undefined;
      if (lastItem) return this.#end(lastItem);
      if (lastEntry) return this.#entryEnd(lastEntry);
    }
    return node.range.start + written.trimEnd().length;
  }

  #entryEnd({ key, value }: Entry): number {
    const isBlank = value.kind === 'text' && value.blank;
    return isBlank ? (this.#after(COLON, key.range.end) ?? key.range.end) : this.#end(value);
  }

  #lineStart(offset: number): number {
    return this.#text.lastIndexOf('\n', offset - 1) + 1;
  }

  #lineEnd(offset: number): number {
    return this.#after(/[^\r\n]*/y, offset) ?? offset;
  }

  #indentAt(offset: number): string {
    return ' '.repeat(this.#text.slice(this.#lineStart(offset), offset).replace('\uFEFF', '').length);
  }
}

/** A single value, which stands for a list of one, as that list. */
function plainItems(node: YamlNode): YamlValue[] {
  return node.kind === 'text' && node.blank ? [] : [plain(node)];
}

export function plain(node: YamlNode): YamlValue {
  if (node.kind === 'text') return node.text;
  if (node.kind === 'list') return node.items.map(plain);
  // To YAML, a label that ends in a colon is a map.
  if (node.entries.length === 1 && node.source.endsWith(':')) return node.source;
  return Object.fromEntries(node.entries.map(({ key, value }) => [key.text, plain(value)]));
}
