import { createRequire } from 'node:module';
import { Language, Parser, type Node, type TreeCursor } from 'web-tree-sitter';
import { Syntax, type SourceFile } from './syntax.ts';

export interface ParsedFile {
  root: Syntax;
  /** Lines that hold code. */
  lines: number;
  /** The line of the first syntax error. */
  errorLine: number | undefined;
}

const COMMENTS = new Set(['line_comment', 'block_comment']);
const LEAVES = new Set([
  'identifier',
  'type_identifier',
  'string_literal',
  'annotation',
  'marker_annotation',
]);
const KEPT_TOKENS = new Set(['static', 'abstract', '++', '--']);
const COMMENT_OR_STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

function linesOfCode(text: string): number {
  const code = text.replace(COMMENT_OR_STRING, (found) =>
    found[0] === '/' ? found.replace(/.+/g, '') : found,
  );
  return code.split('\n').filter((line) => line.trim() !== '').length;
}

function firstError(node: Node): Node {
  const faulty = node.isError ? undefined : node.children.find((child) => child.hasError);
  return faulty ? firstError(faulty) : node;
}

/** Parses Java that need not compile, or even be well formed. */
export class JavaParser {
  readonly #parser: Parser;
  readonly #language: Language;
  readonly #isKept: boolean[];

  static async load(): Promise<JavaParser> {
    await Parser.init();
    const grammar = createRequire(import.meta.url).resolve('tree-sitter-java/tree-sitter-java.wasm');
    return new JavaParser(await Language.load(grammar));
  }

  private constructor(language: Language) {
    this.#language = language;
    this.#parser = new Parser().setLanguage(language);
    this.#isKept = Array.from(
      language.types,
      (type, id) => KEPT_TOKENS.has(type) || (language.nodeTypeIsNamed(id) && !COMMENTS.has(type)),
    );
  }

  parse(path: string, source: string): ParsedFile {
    const text = source.replace(/\r\n?/g, '\n');
    const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
    const file: SourceFile = { path, text, lineStarts };
    const root = new Syntax({
      type: 'program',
      role: undefined,
      file,
      start: 0,
      end: text.length,
      parent: undefined,
    });
    const tree = this.#parser.parse(text);
    if (!tree) return { root, lines: 0, errorLine: 1 };
    const cursor = tree.walk();
    root.children = this.#copyChildren(cursor, root);
    const errorLine = tree.rootNode.hasError ? firstError(tree.rootNode).startPosition.row + 1 : undefined;
    cursor.delete();
    tree.delete();
    return { root, lines: linesOfCode(text), errorLine };
  }

  #copyChildren(cursor: TreeCursor, parent: Syntax, inheritedRole?: string): Syntax[] {
    if (!cursor.gotoFirstChild()) return [];
    const children: Syntax[] = [];
    const hasOperator = parent.type.endsWith('ary_expression') || parent.type === 'assignment_expression';
    do {
      const id = cursor.nodeTypeId;
      const isKept = this.#isKept[id] ?? true;
      if (!isKept && !hasOperator) continue;
      const ownRole = this.#language.fields[cursor.currentFieldId] ?? undefined;
      if (!isKept && ownRole !== 'operator') continue;
      const type = this.#language.types[id] ?? 'ERROR';
      const role = ownRole ?? inheritedRole;
      if (type === 'parenthesized_expression') {
        children.push(...this.#copyChildren(cursor, parent, role));
        continue;
      }
      const { startIndex: start, endIndex: end } = cursor;
      const node = new Syntax({ type, role, file: parent.file, start, end, parent });
      children.push(node);
      if (!LEAVES.has(type)) node.children = this.#copyChildren(cursor, node);
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    // An array that has grown keeps room to spare, which a copy does not.
    return children.slice();
  }
}
