import { parse } from 'acorn';
import type { AnyNode, Function as FunctionNode, Node, Position } from 'acorn';
import { ancestor } from 'acorn-walk';

/** A place in a script that coverage is counted at. */
export interface Point {
  kind: 'function' | 'statement' | 'branch';
  offset: number;
  position: Position;
  /** Where a function ends. */
  end?: Position;
  /** A function's name, and where that is written. */
  name?: { text: string; position: Position };
}

type Located = Node & { loc: { start: Position; end: Position } };

const NO_CODE = /^(Block|Empty)Statement$|^(Function|Import|Export\w+)Declaration$/;

/** The variable or property that a nameless function is put in. */
function holderIn(parent: AnyNode | undefined): AnyNode | undefined {
  if (parent?.type === 'VariableDeclarator') return parent.id;
  if (parent?.type !== 'AssignmentExpression') return parent && 'key' in parent ? parent.key : undefined;
  return parent.left.type === 'MemberExpression' ? parent.left.property : parent.left;
}

function nameOf(node: FunctionNode, parent: AnyNode | undefined): Point['name'] {
  const id = node.id ?? holderIn(parent);
  return id && 'name' in id ? { text: id.name, position: (id as Located).loc.start } : undefined;
}

/** The functions, statements and branches of a script, in order. Empty if it cannot be parsed. */
export function outline(source: string, isModule: boolean): Point[] {
  const points: Point[] = [];
  const add = (kind: Point['kind'], node: Node | null | undefined, name?: Point['name']) => {
    if (!node) return;
    const { start, end } = (node as Located).loc;
    points.push({ kind, offset: node.start, position: start, ...(kind === 'function' && { end, name }) });
  };
  const addBranches = ({ consequent, alternate }: { consequent: Node; alternate?: Node | null }) => {
    add('branch', consequent);
    add('branch', alternate);
  };
  try {
    const sourceType = isModule ? 'module' : 'commonjs';
    ancestor(parse(source, { ecmaVersion: 'latest', sourceType, locations: true }), {
      Function: (node, _, parents) => add('function', node.body, nameOf(node, parents.at(-2))),
      Statement: (node) => add('statement', NO_CODE.test(node.type) ? undefined : node),
      // Minifiers join statements with commas.
      SequenceExpression: ({ expressions }) => expressions.forEach((each) => add('statement', each)),
      IfStatement: addBranches,
      ConditionalExpression: addBranches,
      LogicalExpression: (node) => add('branch', node.right),
      SwitchStatement: ({ cases }) => cases.forEach(({ consequent }) => add('branch', consequent[0])),
    });
  } catch {
    return [];
  }
  return points.sort((a, b) => a.offset - b.offset);
}
