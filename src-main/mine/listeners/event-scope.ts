import { isLookup } from '../java/bundles.ts';
import { parametersOf } from '../java/class-index.ts';
import { elementId, type Variable } from '../java/java-class.ts';
import type { JavaProgram } from '../java/java-program.ts';
import { literalOf } from '../java/literal.ts';
import type { Syntax } from '../java/syntax.ts';
import { isReference } from '../java/variables.ts';
import type { Statement, Test } from './listener-code.ts';

/** What an expression is, of the event being handled. */
export type Aspect = 'event' | 'source' | 'command' | 'label';

const GETTERS: Partial<Record<Aspect, Map<string, Aspect>>> = {
  event: new Map([
    ...['getSource', 'getComponent', 'getItemSelectable'].map((name) => [name, 'source'] as const),
    ['getActionCommand', 'command'],
  ]),
  source: new Map([
    ['getActionCommand', 'command'],
    ['getText', 'label'],
    ['getLabel', 'label'],
  ]),
  command: new Map([
    ['intern', 'command'],
    ['toString', 'command'],
  ]),
};
const DEEPEST_CONSTANT = 8;

/** Knows which variables of a handler stand for its event, the event's source or its command. */
export class EventScope {
  readonly #program: JavaProgram;
  readonly #bundles: Map<string, string>;
  readonly #aliases = new Map<Variable | undefined, Aspect>();

  constructor(program: JavaProgram, bundles: Map<string, string>) {
    this.#program = program;
    this.#bundles = bundles;
  }

  /** The scope of a method that is called with the given aspects as its arguments. */
  entering(callable: Syntax, aspects: (Aspect | undefined)[]): EventScope {
    const scope = new EventScope(this.#program, this.#bundles);
    for (const [index, parameter] of parametersOf(callable).entries()) {
      const aspect = aspects[index];
      if (aspect) scope.#aliases.set(this.#program.variables.declaredBy(parameter), aspect);
    }
    return scope;
  }

  /** Takes note of a statement that only gives an aspect a name. False for any other. */
  learn(statement: Syntax): boolean {
    const declarators = statement.childrenIn('declarator');
    const assignment = statement.childOfType('assignment_expression');
    const variable = declarators[0]
      ? this.#program.variables.declaredBy(declarators[0])
      : this.#program.variable(assignment?.child('left'));
    const values = variable ? this.#program.valuesOf(variable) : [];
    const aspect = values.length === 1 && declarators.length < 2 ? this.aspectOf(values[0]) : undefined;
    if (aspect) this.#aliases.set(variable, aspect);
    // Other handlers can read a field.
    return aspect !== undefined && !variable?.owner;
  }

  aspectOf(expression: Syntax | undefined): Aspect | undefined {
    const node = expression?.uncast;
    if (node?.type !== 'method_invocation') return this.#aliases.get(this.#program.variable(node));
    const isEnumLookup = node.name === 'valueOf' && this.#program.isEnum(node.child('object'));
    if (isEnumLookup) return this.aspectOf(node.arguments[0]) === 'command' ? 'command' : undefined;
    const of = this.aspectOf(node.child('object'));
    return of && GETTERS[of]?.get(node.name);
  }

  /** What a piece of code asks of the event. */
  readBy(node: Syntax): Statement['reads'] {
    const aspect =
      isReference(node) || /^(method_invocation|field_access)$/.test(node.type)
        ? this.aspectOf(node)
        : undefined;
    if (aspect) return aspect === 'command' ? aspect : 'source';
    if (/^(consume|getWhen)$/.test(node.name) && this.aspectOf(node.child('object'))) return undefined;
    const reads = node.children
      .filter((child) => !this.#isUnusedArgument(child))
      .map((child) => this.readBy(child));
    return reads.includes('source') ? 'source' : reads.find(Boolean);
  }

  /** The test that a comparison of an aspect with a constant or a widget makes, if it is one. */
  comparison(left: Syntax | undefined, right: Syntax | undefined, ignoreCase = false): Test | undefined {
    const [subject, other] = this.aspectOf(left) ? [left, right] : [right, left];
    const kind = this.aspectOf(subject);
    if (kind === 'command' || kind === 'label') {
      const text = this.#textOf(other, DEEPEST_CONSTANT);
      return text === undefined ? undefined : { kind, text, ignoreCase };
    }
    if (kind !== 'source') return undefined;
    const variable = this.#widgetVariable(other?.child('array') ?? other);
    const index = other?.child('index');
    const position = index ? this.#textOf(index, DEEPEST_CONSTANT) : '';
    if (!variable || position === undefined) return undefined;
    return { kind, variable: index ? elementId(variable, position) : variable.id };
  }

  #isUnusedArgument(node: Syntax): boolean {
    const call =
      node.parent?.type === 'argument_list' && this.aspectOf(node) ? node.parent.parent : undefined;
    const callee = call && this.#program.callee(call);
    const parameter = callee && parametersOf(callee)[call.arguments.indexOf(node)];
    if (!parameter || !callee.child('body') || this.#program.overridesOf(callee).length > 0) return false;
    return !callee
      .descendants()
      .some((each) => isReference(each) && this.#program.variable(each)?.declaration === parameter);
  }

  /** A variable that always holds the same widget or array, named directly or through its getter. */
  #widgetVariable(node: Syntax | undefined): Variable | undefined {
    const getter =
      node?.type === 'method_invocation' && node.arguments.length === 0 && this.#program.callee(node);
    const result = getter ? getter.child('body')?.childOfType('return_statement')?.children[0] : node;
    const variable = this.#program.variable(result);
    const [value, ...others] = variable ? this.#program.valuesOf(variable) : [];
    const isMade =
      value &&
      /_creation_|^(method_invocation|assignment_expression|array_initializer)$/.test(value.uncast.type);
    return isMade && others.length === 0 && !/getSource|getComponent/.test(value.text) ? variable : undefined;
  }

  #textOf(expression: Syntax | undefined, depth: number): string | undefined {
    const node = expression?.uncast;
    if (!node || depth === 0) return undefined;
    const text = (part: Syntax | undefined) => this.#textOf(part, depth - 1);
    if (node.operator === '+' && node.role !== 'index') {
      const [left, right] = [text(node.child('left')), text(node.child('right'))];
      return left === undefined || right === undefined ? undefined : left + right;
    }
    if (node.type === 'method_invocation') {
      if (node.name === 'name') return text(node.child('object'));
      return isLookup(node.name) ? this.#bundles.get(text(node.arguments[0]) ?? '') : undefined;
    }
    const variable = this.#program.variable(node);
    const values = variable ? this.#program.valuesOf(variable) : [];
    if (values.length === 1) return text(values[0]);
    if (node.type === 'enum_constant') return node.name;
    // The label of an enum's case names no variable in scope.
    const isEnumCase =
      !variable &&
      node.type === 'identifier' &&
      node.parent?.type === 'switch_label' &&
      this.#program.isEnum(node.within('switch_expression')?.child('condition'));
    if (isEnumCase) return node.text;
    return /^(string|decimal_integer)_literal$/.test(node.type) ? literalOf(node)?.toString() : undefined;
  }
}
