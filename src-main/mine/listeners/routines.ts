import { simpleNameOf } from '../java/class-index.ts';
import type { Variable } from '../java/java-class.ts';
import { targetOf, type JavaProgram } from '../java/java-program.ts';
import { literalOf } from '../java/literal.ts';
import type { Syntax } from '../java/syntax.ts';
import { isReference } from '../java/variables.ts';
import { memoize } from '../memoize.ts';
import { CALLBACK_KINDS, kindAddedBy, WIDGET_ROLES } from '../swing.ts';
import { DEEPEST_CALL, type Routine } from './listener-code.ts';

const CHANGES_ITS_RECEIVER =
  /^(set|add|remove|insert|append|clear|put|push|pop|offer|poll|replace|delete|select|undo|redo|discard|cut|paste|reset|sort|expand|collapse|dispose|show|hide|increment|decrement)(?!\w*Listener$)([A-Z]|$)/;
const TAKES_INPUT =
  /^(getText|getPassword|getSelectedText|getSelectedItem|getValue|show(Internal)?InputDialog)$/;
const COMPARES_TEXT = /^(equals|equalsIgnoreCase|startsWith|endsWith|contains|indexOf|compareTo)$/;
const LONGEST_CONSTANT = 24;
const MOST_ORIGINS = 12;
/** A call that may mean more methods than this says little about any of them. */
const MOST_OVERRIDES = 16;

/** Listeners that a handler makes run later, for other events. */
function runsNow(node: Syntax): boolean {
  if (node.type === 'lambda_expression') return kindAddedBy(node.parent?.parent?.name ?? '') === undefined;
  return !(
    node.type === 'method_declaration' &&
    CALLBACK_KINDS.has(node.name) &&
    node.parent?.parent?.type === 'object_creation_expression'
  );
}

function isComparedLiteral({ parent }: Syntax): boolean {
  const call = parent?.type === 'argument_list' ? parent.parent : parent;
  return (
    parent?.type === 'switch_label' ||
    COMPARES_TEXT.test(call?.name ?? '') ||
    /^([<>]=?|[=!]=)$/.test(parent?.operator ?? '')
  );
}

/** Sums up what statements, and the methods that they call, test and write. */
export class Routines {
  readonly #program: JavaProgram;
  readonly #nodes: Syntax[] = [];

  constructor(program: JavaProgram) {
    this.#program = program;
  }

  readonly indexOf = memoize((node: Syntax): number => this.#nodes.push(node) - 1);

  /** The routines asked for so far, and those that they call, as far as calls are followed. */
  all(): Routine[] {
    const routines: Routine[] = [];
    for (let depth = 0; depth <= DEEPEST_CALL; depth++) {
      for (const node of this.#nodes.slice(routines.length)) routines.push(this.#summarise(node));
    }
    return routines;
  }

  #summarise(root: Syntax): Routine {
    const nodes = root.descendants((node) => node === root || runsNow(node));
    const calls = nodes.filter((node) => /_invocation$|^object_creation|^method_reference/.test(node.type));
    // An expression is a routine of its own only when it is part of a condition.
    const conditions = nodes.filter(
      (node) => node.role === 'condition' || (node === root && this.#isInCondition(node)),
    );
    const tests = [...conditions, ...calls.flatMap((call) => this.#testedArguments(call))].flatMap(
      (condition) => this.#originsOf(condition).map((variable) => [variable, condition] as const),
    );
    const literals = nodes.filter((node) => node.type.endsWith('_literal') && isComparedLiteral(node));
    return {
      tests: [...new Map(tests.toReversed())].map(([variable, { place }]) => ({
        ...place,
        variable: variable.id,
        isWidget: this.#isWidget(variable.type),
      })),
      writes: [...new Set(nodes.flatMap((node) => this.#writtenBy(node)).map(({ id }) => id))],
      calls: [...new Set(calls.flatMap((call) => this.#targetsOf(call)))].map(this.indexOf),
      takesInput: calls.some((call) => TAKES_INPUT.test(call.name)),
      constants: literals
        .map((node) => String(literalOf(node) ?? ''))
        .filter((text) => !/^[01]?$|\p{Cc}/u.test(text) && text.length <= LONGEST_CONSTANT),
    };
  }

  #isInCondition(node: Syntax | undefined): boolean {
    return (
      node !== undefined &&
      (node.role === 'condition' ||
        (/ary_expression$/.test(node.parent?.type ?? '') && this.#isInCondition(node.parent)))
    );
  }

  #isWidget(type: Syntax | undefined): boolean {
    if (!type) return false;
    const own = this.#program.classes.resolve(type);
    return (own ? this.#program.classes.libraryTypes(own) : [simpleNameOf(type)]).some((name) =>
      WIDGET_ROLES.has(name),
    );
  }

  #targetsOf(call: Syntax): Syntax[] {
    const callee = this.#program.callee(call);
    if (call.type === 'object_creation_expression') {
      const own = this.#program.classOf(call);
      // A new window only sets up its own widgets; a new thread is made to be started.
      if (this.#isWidget(call.child('type'))) return [];
      return [callee ?? [], own?.methods.get('run') ?? [], own?.methods.get('doInBackground') ?? []].flat();
    }
    const overrides = callee ? this.#program.overridesOf(callee) : [];
    return callee ? [callee, ...(overrides.length <= MOST_OVERRIDES ? overrides : [])] : [];
  }

  /** The arguments that the called method branches on. */
  #testedArguments(call: Syntax): Syntax[] {
    const callee = this.#program.callee(call);
    const parameters = callee?.child('parameters')?.children ?? [];
    return call.arguments.filter((_, index) => callee && this.#testedIn(callee).has(parameters[index]));
  }

  readonly #testedIn = memoize((method: Syntax) => {
    const conditions = method.descendants().filter((node) => node.role === 'condition');
    const names = conditions.flatMap((condition) => condition.descendants().filter(isReference));
    return new Set(names.map((name) => this.#program.variable(name)?.declaration));
  });

  /** Whether a variable outlives the call that uses it: a field, or a local that a listener captured. */
  #isLasting(variable: Variable, use: Syntax): boolean {
    if (variable.owner) return !(variable.isStatic && /^[A-Z\d_]+$/.test(variable.name));
    return use.within('lambda_expression', 'class_body')?.contains(variable.declaration) === false;
  }

  #valuesOfLocal(variable: Variable): Syntax[] {
    const { declaration } = variable;
    return declaration.type === 'enhanced_for_statement'
      ? declaration.childrenIn('value')
      : this.#program.valuesOf(variable);
  }

  readonly #resultsOf = memoize((method: Syntax | undefined): Syntax[] => {
    const nodes = method?.descendants((node) => !/^(lambda_expression|class_body)$/.test(node.type)) ?? [];
    return nodes.filter((node) => node.type === 'return_statement').flatMap((node) => node.children);
  });

  /** The lasting variables that a value is computed from, through locals and getters. */
  readonly #originsOf = memoize((expression: Syntax): Variable[] => {
    const origins = expression.descendants(runsNow).flatMap((node) => {
      if (node.type === 'method_invocation')
        return this.#resultsOf(this.#program.callee(node)).flatMap(this.#originsOf);
      const variable =
        isReference(node) || node.type === 'field_access' ? this.#program.variable(node) : undefined;
      if (!variable || this.#isLasting(variable, node)) return variable ?? [];
      return variable.owner ? [] : this.#valuesOfLocal(variable).flatMap(this.#originsOf);
    });
    return [...new Set(origins)].slice(0, MOST_ORIGINS);
  }, []);

  /** The lasting variables that hold an object, or the object that it is a part of. */
  readonly #holdersOf = memoize((expression: Syntax | undefined): Variable[] => {
    const node = expression?.uncast;
    const variable = this.#program.variable(node);
    if (!node || (variable && this.#isLasting(variable, node))) return variable ? [variable] : [];
    const callee = node.type === 'method_invocation' ? this.#program.callee(node) : undefined;
    const sources = variable
      ? this.#valuesOfLocal(variable)
      : callee
        ? this.#resultsOf(callee)
        : [node.child('object') ?? node.child('array')];
    return [...new Set(sources.flatMap(this.#holdersOf))].slice(0, MOST_ORIGINS);
  }, []);

  #writtenBy(node: Syntax): Variable[] {
    if (node.type === 'method_invocation') {
      return CHANGES_ITS_RECEIVER.test(node.name) && !this.#program.callee(node)
        ? this.#holdersOf(node.child('object'))
        : [];
    }
    const target = targetOf(node);
    const variable = this.#program.variable(target);
    if (!variable?.owner) return variable ? [] : this.#holdersOf(target);
    // A constructor only fills in a new object, but a listener written inside it runs later.
    const runner = node.within('constructor_declaration', 'lambda_expression', 'class_body');
    return !variable.isStatic && runner?.type === 'constructor_declaration' ? [] : [variable];
  }
}
