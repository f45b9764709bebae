import type { Syntax } from '../../../src-main/mine/java/syntax.ts';

/** A place where a fault can be switched on, as text to put round a piece of source. */
export interface Site {
  node: Syntax;
  kind: 'negated condition' | 'changed constant' | 'dropped statement';
  wrap(isOn: string): [before: string, after: string];
}

/** Wrapping one of these would keep the compiler from seeing that a variable is assigned. */
function assigns(node: Syntax): boolean {
  return node.descendants().some(({ type }) => type === 'assignment_expression');
}

function isDroppable({ type, parent, children: [expression] }: Syntax): boolean {
  if (type !== 'expression_statement' || parent?.type !== 'block' || !expression) return false;
  if (expression.type !== 'assignment_expression') return !assigns(expression);
  const name = expression.child('left')?.text;
  const locals = expression.within('method_declaration')?.descendants() ?? [];
  return !locals.some((node) => node.type === 'variable_declarator' && node.name === name);
}

function siteAt(node: Syntax): Site | undefined {
  const { type, role, parent, text } = node;
  if (role === 'condition' && parent?.type === 'if_statement' && !assigns(node)) {
    return { node, kind: 'negated condition', wrap: (isOn) => [`${isOn} != (`, ')'] };
  }
  const isOperand = parent?.type === 'argument_list' || parent?.type === 'binary_expression';
  const isNumber = type === 'decimal_integer_literal' && /^\d{1,6}$/.test(text);
  if (isOperand && (isNumber || type === 'true' || type === 'false') && !node.within('switch_label')) {
    const other = isNumber ? Number(text) + 1 : type === 'false';
    return { node, kind: 'changed constant', wrap: (isOn) => [`(${isOn} ? ${String(other)} : `, ')'] };
  }
  if (!isDroppable(node)) return undefined;
  return { node, kind: 'dropped statement', wrap: (isOn) => [`if (!${isOn}) { `, ' }'] };
}

/** Every site in a file's methods. */
export function sitesIn(root: Syntax): Site[] {
  return root
    .descendants()
    .filter((node) => node.within('method_declaration', 'class_body')?.type === 'method_declaration')
    .flatMap((node) => siteAt(node) ?? []);
}

/** The file's text with a switch at each of its sites. Every line keeps its number. */
export function withSwitches(text: string, sites: Map<Site, number>): string {
  const insertions = [...sites].flatMap(([site, number]) => {
    const { start, end } = site.node;
    const [before, after] = site.wrap(`seeded.Fault.isOn(${String(number)})`);
    // Where two meet, what closes comes first, and the larger piece is the outer.
    return [
      { at: start, order: 1e9 - (end - start), text: before },
      { at: end, order: end - start, text: after },
    ];
  });
  return insertions
    .sort((a, b) => b.at - a.at || b.order - a.order)
    .reduce((whole, { at, text: part }) => whole.slice(0, at) + part + whole.slice(at), text);
}
