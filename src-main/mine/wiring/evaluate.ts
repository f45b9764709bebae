import type { Variable } from '../java/java-class.ts';
import { targetOf } from '../java/java-program.ts';
import { literalOf } from '../java/literal.ts';
import type { Syntax } from '../java/syntax.ts';
import type { Frame } from './frame.ts';
import { applyOperator } from './operators.ts';
import { asThing, either, isThing, listOf, loseSightOf, Thing, type Value } from './thing.ts';

const LONGEST_ARRAY = 1000;

export function itemAt(list: Thing, index: Value): Value {
  if (typeof index === 'number') return list.items?.[index] ?? new Thing();
  // In a loop of unknown length, `buttons[i]` is the widget that was stored last.
  const last = list.items?.at(-1);
  return isThing(last) && last.role ? last : new Thing();
}

function holderOf(node: Syntax, field: Variable, frame: Frame): Thing {
  const object = node.uncast.child('object');
  if (object && !field.isStatic) return asThing(evaluate(object, frame));
  return field.owner && !field.isStatic
    ? frame.runtime.selfAs(field.owner, frame)
    : frame.runtime.constant('');
}

function read(node: Syntax, frame: Frame): Value {
  const { runtime } = frame;
  const variable = runtime.program.variable(node);
  if (variable?.owner) return runtime.readField(holderOf(node, variable, frame), variable);
  if (variable) {
    if (!frame.locals.has(variable)) {
      const captured = frame.self?.variables?.get(variable);
      bind(variable, captured === undefined ? runtime.unknown(variable.type) : captured, frame.locals);
    }
    return frame.locals.get(variable) ?? null;
  }
  const member = node.child('field');
  const outer = member?.type === 'this' && runtime.program.classOf(node);
  if (outer) return runtime.selfAs(outer, frame);
  if (member && !/^[A-Z]/.test(node.text)) {
    const { items } = asThing(evaluate(node.child('object'), frame));
    return member.text === 'length' && items?.length ? items.length : new Thing();
  }
  return runtime.constant(node.text);
}

export function bind(variable: Variable, value: Value, store: Map<Variable, Value>): void {
  store.set(variable, value);
  if (isThing(value)) (value.holders ??= new Set()).add(variable);
}

function write(target: Syntax, value: Value, frame: Frame): void {
  const variable = frame.runtime.program.variable(target);
  if (variable) {
    const store = variable.owner
      ? (holderOf(target, variable, frame).variables ??= new Map<Variable, Value>())
      : frame.locals;
    if (variable.owner) loseSightOf(store.get(variable));
    bind(variable, value, store);
  } else if (target.type === 'array_access') {
    const array = asThing(evaluate(target.child('array'), frame));
    const index = evaluate(target.child('index'), frame);
    array.add(value, typeof index === 'number' && index >= 0 && index < LONGEST_ARRAY ? index : undefined);
  }
}

function assign(node: Syntax, frame: Frame): Value {
  const target = targetOf(node) ?? node;
  const isUpdate = node.type === 'update_expression';
  const operator = isUpdate ? (node.childOfType('++') ? '+' : '-') : (node.operator ?? '').slice(0, -1);
  const before = operator === '' ? null : evaluate(target, frame);
  const operand = isUpdate ? 1 : evaluate(node.child('right'), frame);
  const after = operator === '' ? operand : applyOperator(operator, before, operand);
  write(target, after, frame);
  return isUpdate && node.children[0] === target ? before : after;
}

function newArray(node: Syntax, frame: Frame): Value {
  const initializer = node.child('value');
  if (initializer) return evaluate(initializer, frame);
  const [rows = 0, columns = 0] = node.childrenIn('dimensions').map((each) => {
    const length = evaluate(each.children[0], frame);
    return typeof length === 'number' && length <= LONGEST_ARRAY ? length : 0;
  });
  const filled = (length: number, item: () => Value) => listOf(Array.from({ length }, item));
  return filled(rows, () => filled(rows * columns <= LONGEST_ARRAY ? columns : 0, () => new Thing()));
}

/** What an expression gives when the program builds its GUI, as far as the source tells. */
export function evaluate(node: Syntax | undefined, frame: Frame): Value {
  if (!node) return new Thing();
  const { runtime } = frame;
  const part = (role: string) => evaluate(node.child(role), frame);
  const all = (nodes: Syntax[]) => nodes.map((each) => evaluate(each, frame));
  runtime.spend();
  switch (node.type) {
    case 'identifier':
    case 'field_access':
      return read(node, frame);
    case 'this':
    case 'super':
      return asThing(frame.self);
    case 'cast_expression':
      return part('value');
    case 'method_invocation':
      return runtime.call(node, node.child('object') && part('object'), all(node.arguments), frame);
    case 'object_creation_expression':
    case 'enum_constant':
      return runtime.create(node, all(node.arguments), frame);
    case 'lambda_expression':
      return Object.assign(runtime.enclose(node, frame), { code: node });
    case 'method_reference':
      return new Thing({ site: node, code: node, outer: asThing(evaluate(node.children[0], frame)) });
    case 'assignment_expression':
    case 'update_expression':
      return assign(node, frame);
    case 'binary_expression':
      return applyOperator(node.operator ?? '', part('left'), part('right'));
    case 'unary_expression':
      return node.operator === '!'
        ? applyOperator('==', part('operand'), false)
        : applyOperator(node.operator ?? '', 0, part('operand'));
    case 'ternary_expression': {
      const condition = part('condition');
      if (typeof condition !== 'boolean' || frame.exhaustive)
        return either(part('consequence'), part('alternative'));
      return part(condition ? 'consequence' : 'alternative');
    }
    case 'array_access':
      return itemAt(asThing(part('array')), part('index'));
    case 'array_creation_expression':
      return newArray(node, frame);
    case 'array_initializer':
      return listOf(all(node.children));
    default: {
      const literal = literalOf(node);
      if (literal !== undefined) return literal;
      return new Thing({ hint: node.type === 'string_literal' ? node.text.slice(1, -1) : undefined });
    }
  }
}
