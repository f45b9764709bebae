import type { JavaClass } from '../java/java-class.ts';
import type { JavaProgram } from '../java/java-program.ts';
import { isGarbled } from '../java/literal.ts';
import { casesOf } from '../java/switch-cases.ts';
import type { Syntax } from '../java/syntax.ts';
import { isReference } from '../java/variables.ts';
import type { EventScope } from './event-scope.ts';
import {
  DEEPEST_CALL,
  type Block,
  type Choice,
  type Part,
  type Statement,
  type Test,
} from './listener-code.ts';
import type { Routines } from './routines.ts';

interface Position {
  scope: EventScope;
  /** The listener's class, whose overrides run in place of inherited methods. */
  self: JavaClass | undefined;
  /** The methods being outlined, outermost first. */
  stack: Syntax[];
}

function choosesByEvent(part: Part): boolean {
  return part.kind === 'choice' || (part.kind === 'block' && part.parts.some(choosesByEvent));
}

function testsEvent(test: Test): boolean {
  if (test.kind === 'not') return testsEvent(test.test);
  return test.kind === 'all' || test.kind === 'any' ? test.tests.some(testsEvent) : test.kind !== 'statement';
}

/** Cuts a listener's method into the choices that it makes between events, and the statements between them. */
export class Outliner {
  readonly #program: JavaProgram;
  readonly #routines: Routines;
  readonly #meanings = new Map<string, number>();

  constructor(program: JavaProgram, routines: Routines) {
    this.#program = program;
    this.#routines = routines;
  }

  outline(callable: Syntax, { scope, self, stack }: Position): Block {
    const position = { scope, self, stack: [...stack, callable] };
    const body = callable.child('body');
    const statements = body?.type === 'block' ? body.children : callable.childrenIn('body');
    const parts = statements.flatMap((each) => this.#partsOf(each, position, statements.length === 1));
    const first = callable.child('name') ?? statements[0] ?? callable;
    const span = { ...callable.span, line: first.place.line };
    return { kind: 'block', span, parts };
  }

  /** For a reference to a library's method, which may do anything with the event. */
  whole(reference: Syntax, scope: EventScope): Block {
    const statement = this.#statement(reference, { scope, self: undefined, stack: [] });
    return { kind: 'block', span: reference.span, parts: [{ ...statement, reads: 'source' }] };
  }

  #block(around: Syntax, statements: Syntax[], position: Position): Block {
    const endLine = (statements.at(-1) ?? around).span.endLine;
    const parts = statements.flatMap((each) => this.#partsOf(each, position, false));
    return { kind: 'block', span: { ...(statements[0] ?? around).place, endLine }, parts };
  }

  #branch(node: Syntax, position: Position): Block {
    return this.#block(node, node.type === 'block' ? node.children : [node], position);
  }

  #partsOf(node: Syntax, position: Position, isAlone: boolean): Part[] {
    if (position.scope.learn(node)) return [];
    if (node.type === 'return_statement') {
      return [...node.children.flatMap((each) => this.#partsOf(each, position, isAlone)), { kind: 'return' }];
    }
    const call = node.type === 'expression_statement' ? node.children[0] : node;
    const parts =
      call?.type === 'method_invocation'
        ? this.#inline(call, position, isAlone)
        : this.#choices(node, position);
    return parts ?? [this.#statement(node, position)];
  }

  /** Undefined unless the statement chooses between events somewhere. */
  #choices(node: Syntax, position: Position): Part[] | undefined {
    const [then, otherwise] = [node.child('consequence'), node.child('alternative')];
    const condition = node.child('condition');
    if (node.type === 'if_statement' && condition && then) {
      const choice: Choice = {
        kind: 'choice',
        test: this.#test(condition, position),
        then: this.#branch(then, position),
        otherwise: otherwise && this.#branch(otherwise, position),
      };
      const isChoice =
        testsEvent(choice.test) ||
        [choice.then, choice.otherwise].some((each) => each && choosesByEvent(each));
      return isChoice ? [choice] : undefined;
    }
    if (node.type === 'switch_expression' && position.scope.aspectOf(condition))
      return this.#switch(node, position);
    const body = node.type === 'block' ? node : /^(try|synchronized)/.test(node.type) && node.child('body');
    const parts = body ? this.#branch(body, position).parts : [];
    if (!parts.some(choosesByEvent)) return undefined;
    const clauses = node.children.filter((child) => child.type.endsWith('_clause'));
    return [...parts, ...clauses.map((clause) => this.#statement(clause, position))];
  }

  #switch(node: Syntax, position: Position): Part[] | undefined {
    let rest: Block | undefined;
    for (const { node: group, labels, statements } of casesOf(node).toReversed()) {
      const tests = labels.flatMap(
        (label) => position.scope.comparison(node.child('condition'), label) ?? [],
      );
      if (tests.length < labels.length) return undefined;
      const then = this.#block(group, statements, position);
      const choice: Choice = { kind: 'choice', test: { kind: 'any', tests }, then, otherwise: rest };
      rest = labels.length === 0 ? then : { kind: 'block', span: node.span, parts: [choice] };
    }
    return rest?.parts;
  }

  #test(node: Syntax, position: Position): Test {
    const { operator, name } = node;
    const [left, right, operand] = [node.child('left'), node.child('right'), node.child('operand')];
    if (operator === '!' && operand) return { kind: 'not', test: this.#test(operand, position) };
    if ((operator === '&&' || operator === '||') && left && right) {
      return {
        kind: operator === '&&' ? 'all' : 'any',
        tests: [left, right].map((each) => this.#test(each, position)),
      };
    }
    const isCompareTo = left?.name.startsWith('compareTo') && right?.text === '0';
    const call = isCompareTo ? left : /^(equals|contentEquals)/.test(name) ? node : undefined;
    const operands = call ? [call.child('object'), ...call.arguments].slice(-2) : [left, right];
    const isEquality = call === node || operator === '==' || operator === '!=';
    const test =
      isEquality && position.scope.comparison(operands[0], operands[1], call?.name.endsWith('IgnoreCase'));
    if (!test) return this.#statement(node, position);
    return operator === '!=' ? { kind: 'not', test } : test;
  }

  /** The body of a method that is handed the event, or that is all that the handler calls. */
  #inline(call: Syntax, position: Position, isAlone: boolean): Part[] | undefined {
    const receiver = call.child('object');
    const isOnSelf = !receiver || /^(this|super)$|\.this$/.test(receiver.text);
    const named = this.#program.callee(call);
    const override =
      named &&
      position.self &&
      isOnSelf &&
      receiver?.type !== 'super' &&
      this.#program.overrideIn(position.self, named);
    const isSettled = named && (receiver?.type === 'super' || this.#program.overridesOf(named).length === 0);
    const callee = override || (isSettled ? named : undefined);
    if (!callee?.child('body') || position.stack.includes(callee) || position.stack.length > DEEPEST_CALL)
      return undefined;
    const aspects = call.arguments.map((each) => position.scope.aspectOf(each));
    const others = [...(isOnSelf ? [] : [receiver]), ...call.arguments.filter((_, index) => !aspects[index])];
    if (!aspects.some(Boolean) && !(isAlone && others.length === 0)) return undefined;
    const scope = position.scope.entering(callee, aspects);
    const body = this.outline(callee, {
      scope,
      self: isOnSelf ? position.self : undefined,
      stack: position.stack,
    });
    if (!aspects.every(Boolean) && !choosesByEvent(body)) return undefined;
    return [{ ...body, parts: [...others.map((each) => this.#statement(each, position)), ...body.parts] }];
  }

  #statement(node: Syntax, { scope }: Position): Statement {
    const words = node.descendants().map((each) => this.#wordFor(each, scope));
    const text = words.slice(node.type === 'expression_statement' ? 1 : 0).join(' ');
    const meaning = this.#meanings.get(text) ?? this.#meanings.size;
    this.#meanings.set(text, meaning);
    return { kind: 'statement', meaning, routine: this.#routines.indexOf(node), reads: scope.readBy(node) };
  }

  #wordFor(node: Syntax, scope: EventScope): string {
    const at = ({ file, start }: Syntax) => `${file.path}@${start}`;
    if (isReference(node)) {
      const variable = this.#program.variable(node);
      return scope.aspectOf(node) ?? (variable?.owner ? variable.id : node.text);
    }
    if (isGarbled(node)) return at(node);
    const callee = node.type === 'method_invocation' && this.#program.callee(node);
    return node.children.length === 0
      ? node.text
      : `${callee ? at(callee) : node.type}/${node.children.length}`;
  }
}
