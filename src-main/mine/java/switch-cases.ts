import type { Syntax } from './syntax.ts';

export interface SwitchCase {
  node: Syntax;
  /** Empty for `default`. */
  labels: Syntax[];
  /** All that runs for it, through any cases that it falls into, without the closing `break`. */
  statements: Syntax[];
}

const ENDS_A_CASE = /^(break|return|throw|continue|yield)_statement$/;

/** The cases of a `switch` of either style, with `default` last. */
export function casesOf(statement: Syntax): SwitchCase[] {
  let following: Syntax[] = [];
  const cases = (statement.child('body')?.children ?? []).toReversed().map((node) => {
    const own = node.children
      .filter((child) => child.type !== 'switch_label')
      .flatMap((child) => (child.type === 'block' ? child.children : [child]));
    const ends = node.type === 'switch_rule' || ENDS_A_CASE.test(own.at(-1)?.type ?? '');
    following = ends ? own.filter((each) => each.type !== 'break_statement') : [...own, ...following];
    return { node, labels: node.childOfType('switch_label')?.children ?? [], statements: following };
  });
  return cases.reverse().sort((a, b) => Number(a.labels.length === 0) - Number(b.labels.length === 0));
}
