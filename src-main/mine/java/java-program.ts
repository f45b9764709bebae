import { memoize } from '../memoize.ts';
import { accepts, ClassIndex, parametersOf, simpleNameOf } from './class-index.ts';
import type { JavaClass, Variable } from './java-class.ts';
import type { Syntax } from './syntax.ts';
import { Variables } from './variables.ts';

function elementTypeOf(type: Syntax | undefined): Syntax | undefined {
  return type?.child('element') ?? type?.childOfType('type_arguments')?.children.at(-1);
}

/** What an assignment, `++` or `--` changes. */
export function targetOf(node: Syntax): Syntax | undefined {
  if (node.type === 'update_expression')
    return node.children.find((child) => !/^(\+\+|--)$/.test(child.type));
  return node.type === 'assignment_expression' ? node.child('left') : undefined;
}

/** What the names in a program mean, as far as its source tells without its libraries. */
export class JavaProgram {
  readonly classes: ClassIndex;
  readonly variables: Variables;
  /** Every call, object creation and assignment. */
  readonly sites: Syntax[];
  readonly #assignments: Map<Variable | undefined, Syntax[]>;

  constructor(roots: Syntax[]) {
    this.classes = new ClassIndex(roots);
    this.variables = new Variables(this.classes);
    this.sites = roots.flatMap((root) =>
      root.descendants().filter((node) => /_invocation$|^object_creation/.test(node.type) || targetOf(node)),
    );
    this.#assignments = Map.groupBy(this.sites.filter(targetOf), (node) => this.variable(targetOf(node)));
  }

  /** The variable that a name or a field access means. */
  variable(expression: Syntax | undefined): Variable | undefined {
    const node = expression?.uncast;
    if (node?.type === 'identifier') return this.variables.named(node);
    const own = node?.type === 'field_access' ? this.classOf(node.child('object')) : undefined;
    return own && this.classes.field(own, node?.child('field')?.text ?? '');
  }

  /** Each value but null that the source gives a variable. For `x++` or `x += 1`, that expression itself. */
  readonly valuesOf = memoize((variable: Variable): Syntax[] => {
    const assigned = (this.#assignments.get(variable) ?? []).map(
      (node) => (node.operator === '=' && node.child('right')) || node,
    );
    return [variable.initializer ?? [], assigned].flat().filter((value) => value.type !== 'null_literal');
  });

  /** The locals that a statement assigns to. */
  readonly localsChangedIn = memoize((statement: Syntax): Variable[] => {
    const isInner = (node: Syntax) => node !== statement && node.type === 'if_statement';
    const changed = statement
      .descendants((node) => !isInner(node))
      .flatMap((node) =>
        isInner(node) ? this.localsChangedIn(node) : (this.variable(targetOf(node)) ?? []),
      );
    return [...new Set(changed)].filter((variable) => !variable.owner);
  });

  /** The program's class that an expression has, or names. */
  classOf(expression: Syntax | undefined): JavaClass | undefined {
    if (!expression) return undefined;
    if (expression.type === 'this') return this.classes.around(expression);
    if (expression.type === 'super') {
      const own = this.classes.around(expression);
      return own && this.classes.superclass(own);
    }
    const type = this.typeOf(expression);
    if (type) return this.classes.resolve(type);
    return /^(identifier|field_access)$/.test(expression.type) ? this.classes.resolve(expression) : undefined;
  }

  /** Whether an expression names, or is a constant of, one of the program's enums. */
  isEnum(expression: Syntax | undefined): boolean {
    const subject = expression?.name === 'valueOf' ? expression.child('object') : expression;
    return this.classOf(subject)?.node.type === 'enum_declaration';
  }

  /** The node that spells an expression's declared type. */
  readonly typeOf = memoize((node: Syntax | undefined): Syntax | undefined => {
    switch (node?.type) {
      case 'cast_expression':
      case 'object_creation_expression':
        return node.child('type');
      case 'array_access':
        return elementTypeOf(this.typeOf(node.child('array'))) ?? this.typeOf(node.child('array'));
      case 'method_invocation':
        return (
          this.callee(node)?.child('type') ??
          (/^(get|elementAt|peek|pop|next)/.test(node.name)
            ? elementTypeOf(this.typeOf(node.child('object')))
            : undefined)
        );
      default: {
        if (node?.child('field')?.type === 'this') return node.child('object');
        const variable = this.variable(node);
        return variable?.type?.text === 'var' ? this.typeOf(variable.initializer) : variable?.type;
      }
    }
  });

  /** The program's method or constructor that a call, a creation or a method reference names. */
  readonly callee = memoize((call: Syntax): Syntax | undefined => {
    const count = call.arguments.length;
    if (call.type === 'method_reference') {
      const own = this.classOf(call.children[0]);
      const name = call.children[1]?.text ?? '';
      return own && [1, 0].flatMap((arity) => this.classes.methods(own, name, arity))[0];
    }
    if (call.type !== 'method_invocation') {
      const own = call.type === 'enum_constant' ? this.classes.around(call) : this.#classBuiltBy(call);
      return this.#bestFit(own?.constructors.filter((each) => accepts(each, count)) ?? [], call.arguments);
    }
    const receiver = call.child('object');
    const scopes = receiver ? [this.classOf(receiver)] : this.#scopesOf(call);
    const overloads = scopes.map((own) => (own ? this.classes.methods(own, call.name, count) : []));
    return this.#bestFit(overloads.find((methods) => methods.length > 0) ?? [], call.arguments);
  });

  /** The version of a method that an object of the given class runs. */
  overrideIn(own: JavaClass, method: Syntax): Syntax | undefined {
    const types = (each: Syntax) => parametersOf(each).map((parameter) => parameter.child('type')?.text);
    const candidates = this.classes.methods(own, method.name, parametersOf(method).length);
    return candidates.find((each) => each.child('body') && types(each).join() === types(method).join());
  }

  readonly overridesOf = memoize((method: Syntax): Syntax[] => {
    const own = this.classes.around(method);
    if (!own || method.type !== 'method_declaration' || method.hasModifier('static')) return [];
    const overriding = this.classes.subclasses(own).filter((each) => each.methods.has(method.name));
    return overriding
      .flatMap((each) => this.overrideIn(each, method) ?? [])
      .filter((each) => each !== method);
  });

  #classBuiltBy(call: Syntax): JavaClass | undefined {
    return this.classOf(call.child('constructor') ?? call);
  }

  #scopesOf(call: Syntax): JavaClass[] {
    const scopes = [];
    for (let own = this.classes.around(call); own; own = own.outer) scopes.push(own);
    return [...scopes, ...this.classes.staticImports(call.name, call)];
  }

  #bestFit(overloads: Syntax[], values: Syntax[]): Syntax | undefined {
    if (overloads.length < 2) return overloads[0];
    const fit = (overload: Syntax) =>
      parametersOf(overload).reduce(
        (sum, each, index) => sum + this.#fit(each.child('type'), values[index]),
        0,
      );
    return overloads.reduce((best, each) => (fit(each) > fit(best) ? each : best));
  }

  /** 1 if a value is known to suit a type, -1 if it seems not to, 0 if the source does not tell. */
  #fit(type: Syntax | undefined, value: Syntax | undefined): number {
    if (!type || !value || type.text === 'Object') return 0;
    const wanted = simpleNameOf(type);
    if (value.type === 'string_literal') return wanted === 'String' ? 1 : -1;
    if (value.type.endsWith('integer_literal')) return type.type === 'integral_type' ? 1 : -1;
    if (/^(true|false)$/.test(value.type)) return wanted === 'boolean' ? 1 : -1;
    const own = this.classOf(value);
    const declared = this.typeOf(value);
    const names = own
      ? [...this.classes.lineage(own).map((each) => each.simpleName), ...this.classes.libraryTypes(own)]
      : declared && [simpleNameOf(declared)];
    if (!names) return 0;
    return names.some((name) => name.endsWith(wanted)) ? 1 : -1;
  }
}
