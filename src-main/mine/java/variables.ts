import { memoize } from '../memoize.ts';
import { parametersOf, type ClassIndex } from './class-index.ts';
import { isClass, type Variable } from './java-class.ts';
import type { Syntax } from './syntax.ts';

const NOT_REFERENCES = new Set(['name', 'field', 'parameters']);

/** Whether an identifier is used as a value, rather than to name a method, a member or what it declares. */
export function isReference(node: Syntax): boolean {
  if (node.type !== 'identifier' || NOT_REFERENCES.has(node.role ?? '')) return false;
  return node.parent?.type !== 'method_reference' || node.parent.children[0] === node;
}

/** The nodes that declare locals for the code within `scope`. */
function declarationsIn(scope: Syntax): Syntax[] {
  const declarators = (statements: Syntax[]) => statements.flatMap((each) => each.childrenIn('declarator'));
  const patterns = (statement: Syntax) =>
    (statement.child('condition')?.descendants() ?? []).filter(
      (node) => node.type === 'instanceof_expression' && node.name !== '',
    );
  switch (scope.type) {
    case 'block':
    case 'constructor_body':
    case 'for_statement':
      return [...declarators(scope.children), ...scope.children.flatMap(patterns)];
    case 'switch_block':
      return declarators(scope.children.flatMap((group) => group.children));
    case 'method_declaration':
    case 'constructor_declaration':
    case 'lambda_expression':
      return parametersOf(scope);
    case 'enhanced_for_statement':
      return [scope];
    case 'catch_clause':
      return scope.children.slice(0, 1);
    case 'try_with_resources_statement':
      return scope.child('resources')?.children ?? [];
    default:
      return [];
  }
}

/** Finds the local, parameter or field that a name means. */
export class Variables {
  readonly #classes: ClassIndex;

  constructor(classes: ClassIndex) {
    this.#classes = classes;
  }

  /** The local or parameter that a node declares. */
  readonly declaredBy = memoize((declaration: Syntax): Variable => {
    const named = declaration.type === 'spread_parameter' ? declaration.children.at(-1) : declaration;
    const name = named?.name || declaration.text;
    const isDeclarator = declaration.type === 'variable_declarator';
    return {
      id: `${this.#classes.around(declaration)?.name ?? ''}#${declaration.start}.${name}`,
      name,
      declaration,
      type: (isDeclarator ? declaration.parent : declaration)?.child('type') ?? declaration.child('right'),
      initializer: isDeclarator ? declaration.child('value') : undefined,
    };
  });

  readonly named = memoize((identifier: Syntax): Variable | undefined => {
    const name = identifier.text;
    for (let scope = identifier.parent; scope; scope = scope.parent) {
      const own = isClass(scope) ? this.#classes.around(scope) : undefined;
      const found = own ? this.#classes.field(own, name) : this.#localsOf(scope)?.get(name);
      if (found && (own || found.declaration.start <= identifier.start)) return found;
    }
    return this.#classes
      .staticImports(name, identifier)
      .map((own) => this.#classes.field(own, name))
      .find((field) => field !== undefined);
  });

  /** The locals of enclosing methods that a lambda or a class uses. */
  readonly capturedBy = memoize((node: Syntax): Variable[] => {
    const used = node.descendants().flatMap((each) => (isReference(each) && this.named(each)) || []);
    return [...new Set(used)].filter(({ owner, declaration }) => !owner && !node.contains(declaration));
  });

  readonly #localsOf = memoize((scope: Syntax) => {
    const locals = declarationsIn(scope).map(this.declaredBy);
    return locals.length > 0 ? new Map(locals.map((local) => [local.name, local])) : undefined;
  });
}
