import type { SourcePlace, SourceSpan } from '../../model/handler.ts';

export interface SourceFile {
  /** Relative to the source folder, with `/`. */
  path: string;
  text: string;
  lineStarts: number[];
}

function lineAt({ lineStarts }: SourceFile, offset: number): number {
  let [low, high] = [0, lineStarts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lineStarts[middle] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

const NO_CHILDREN: Syntax[] = [];

/**
 * A node of a Java syntax tree, without comments, punctuation or parentheses. Types and roles are
 * tree-sitter-java's. It is copied out of the parser, where each step costs a call into WebAssembly.
 */
export class Syntax {
  readonly type: string;
  readonly role: string | undefined;
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
  readonly parent: Syntax | undefined;
  children: Syntax[] = NO_CHILDREN;

  constructor(node: Pick<Syntax, 'type' | 'role' | 'file' | 'start' | 'end' | 'parent'>) {
    this.type = node.type;
    this.role = node.role;
    this.file = node.file;
    this.start = node.start;
    this.end = node.end;
    this.parent = node.parent;
  }

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  get place(): SourcePlace {
    return { file: this.file.path, line: lineAt(this.file, this.start) };
  }

  get span(): SourceSpan {
    return { ...this.place, endLine: lineAt(this.file, this.end - 1) };
  }

  /** The name that it declares or calls. */
  get name(): string {
    return this.child('name')?.text ?? '';
  }

  get operator(): string | undefined {
    return this.child('operator')?.type;
  }

  get arguments(): Syntax[] {
    return this.child('arguments')?.children ?? [];
  }

  /** The expression within any casts. */
  get uncast(): Syntax {
    return (this.type === 'cast_expression' ? this.child('value')?.uncast : undefined) ?? this;
  }

  child(role: string): Syntax | undefined {
    return this.children.find((child) => child.role === role);
  }

  childOfType(type: string): Syntax | undefined {
    return this.children.find((child) => child.type === type);
  }

  childrenIn(role: string): Syntax[] {
    return this.children.filter((child) => child.role === role);
  }

  hasModifier(modifier: string): boolean {
    return this.childOfType('modifiers')?.childOfType(modifier) !== undefined;
  }

  contains(other: Syntax): boolean {
    return this.file === other.file && this.start <= other.start && other.end <= this.end;
  }

  /** The nearest of itself and its ancestors that has one of the types. */
  within(...types: string[]): Syntax | undefined {
    return types.includes(this.type) ? this : this.parent?.within(...types);
  }

  /** Itself and all below it, parents first. Nodes for which `enters` is false are listed without their children. */
  descendants(enters?: (node: Syntax) => boolean): Syntax[] {
    const found: Syntax[] = [];
    const pending: Syntax[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      found.push(node);
      if (enters?.(node) === false) continue;
      for (let index = node.children.length - 1; index >= 0; index--)
        pending.push(node.children[index] as Syntax);
    }
    return found;
  }
}
