import type { Syntax } from './syntax.ts';

export type Constant = string | number | boolean | null;

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f' };

/** Undoes the backslash escapes of Java strings and `.properties` files. */
export function unescaped(text: string): string {
  return text.replace(/\\(?:u+([\da-fA-F]{4})|(.))/g, (_, code: string | undefined, character: string) =>
    code === undefined ? (ESCAPES[character] ?? character) : String.fromCharCode(parseInt(code, 16)),
  );
}

/** Whether a literal has lost letters, as those of a Latin-1 file do. Two such may look alike and differ. */
export function isGarbled(node: Syntax): boolean {
  return node.type.endsWith('_literal') && node.text.includes('\uFFFD');
}

/** The value of a literal; undefined for any other node. */
export function literalOf(node: Syntax): Constant | undefined {
  switch (node.type) {
    case 'string_literal':
    case 'character_literal':
      return isGarbled(node) ? undefined : unescaped(node.text.slice(1, -1));
    case 'decimal_integer_literal':
    case 'decimal_floating_point_literal':
      return parseFloat(node.text.replaceAll('_', ''));
    case 'hex_integer_literal':
      return parseInt(node.text.replaceAll('_', ''), 16);
    case 'true':
    case 'false':
      return node.type === 'true';
    case 'null_literal':
      return null;
    default:
      return undefined;
  }
}
