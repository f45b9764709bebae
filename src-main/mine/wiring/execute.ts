import { casesOf } from '../java/switch-cases.ts';
import type { Syntax } from '../java/syntax.ts';
import { bind, evaluate } from './evaluate.ts';
import type { Frame } from './frame.ts';
import { areEqual } from './operators.ts';
import { asThing, either, Thing, type Value } from './thing.ts';

type Ending = 'normal' | 'return' | 'break' | 'continue';

const MOST_ITERATIONS = 300;

export function executeAll(statements: Syntax[], frame: Frame): Ending {
  for (const statement of statements) {
    const ending = execute(statement, frame);
    if (ending !== 'normal' && !frame.exhaustive) return ending;
  }
  return 'normal';
}

/** Runs each way that the program might go, and keeps of the locals what all agree on. */
function executeAny(statement: Syntax, branches: (() => Ending)[], frame: Frame): Ending {
  const { runtime, locals } = frame;
  const changed = runtime.program.localsChangedIn(statement);
  const read = () =>
    changed.map((each) => (locals.has(each) ? (locals.get(each) ?? null) : runtime.unknown(each.type)));
  const write = (values: Value[]) => {
    for (const [index, each] of changed.entries()) locals.set(each, values[index] ?? null);
  };
  const before = read();
  const goingOn = branches.flatMap((branch) => {
    write(before);
    return branch() === 'return' ? [] : [read()];
  });
  if (goingOn.length === 0) return 'return';
  write(goingOn.reduce((a, b) => a.map((value, index) => either(value, b[index] ?? null))));
  return 'normal';
}

function executeIf(node: Syntax, frame: Frame): Ending {
  const condition = evaluate(node.child('condition'), frame);
  const branch = (role: string) => () => executeAll(node.childrenIn(role), frame);
  if (typeof condition === 'boolean' && !frame.exhaustive)
    return branch(condition ? 'consequence' : 'alternative')();
  return executeAny(node, [branch('consequence'), branch('alternative')], frame);
}

function executeSwitch(node: Syntax, frame: Frame): Ending {
  const subject = evaluate(node.child('condition'), frame);
  const branches: (() => Ending)[] = [];
  const isSettled = casesOf(node).some(({ labels, statements }) => {
    const matches = labels.map((label) =>
      frame.exhaustive ? undefined : areEqual(subject, evaluate(label, frame)),
    );
    if (labels.length > 0 && matches.every((match) => match === false)) return false;
    branches.push(() => executeAll(statements, frame));
    return labels.length === 0 || matches.includes(true);
  });
  return executeAny(node, isSettled ? branches : [...branches, () => 'normal'], frame);
}

/** Unrolls a loop for as long as its condition is known to hold. The rest of it is run once. */
function executeLoop(node: Syntax, frame: Frame): Ending {
  const body = () => executeAll(node.childrenIn('body'), frame);
  executeAll(node.childrenIn('init'), frame);
  for (let count = 0; count < MOST_ITERATIONS && frame.runtime.spend(); count++) {
    const condition = evaluate(node.child('condition'), frame);
    if (condition === false && (count > 0 || !frame.exhaustive)) return 'normal';
    if (condition !== true || node.child('condition')?.type === 'true') break;
    const ending = body();
    if (ending === 'return' || ending === 'break') return ending === 'break' ? 'normal' : ending;
    executeAll(node.childrenIn('update'), frame);
  }
  for (const changed of frame.runtime.program.localsChangedIn(node)) frame.locals.delete(changed);
  return executeAny(node, [body, () => 'normal'], frame);
}

function executeForEach(node: Syntax, frame: Frame): Ending {
  const variable = frame.runtime.program.variables.declaredBy(node);
  const body = (item: Value) => {
    bind(variable, item, frame.locals);
    return executeAll(node.childrenIn('body'), frame);
  };
  const items =
    asThing(evaluate(node.child('value'), frame))
      .items?.slice(0, MOST_ITERATIONS)
      .flat() ?? [];
  if (items.length === 0)
    return executeAny(node, [() => body(frame.runtime.unknown(variable.type)), () => 'normal'], frame);
  for (const item of items) {
    const ending = body(item);
    if (ending === 'return') return ending;
    if (ending === 'break' || !frame.runtime.spend()) break;
  }
  return 'normal';
}

function execute(node: Syntax, frame: Frame): Ending {
  switch (node.type) {
    case 'local_variable_declaration':
      for (const declarator of node.childrenIn('declarator')) {
        const variable = frame.runtime.program.variables.declaredBy(declarator);
        bind(variable, variable.initializer ? evaluate(variable.initializer, frame) : null, frame.locals);
      }
      return 'normal';
    case 'if_statement':
      return executeIf(node, frame);
    case 'switch_expression':
      return executeSwitch(node, frame);
    case 'for_statement':
    case 'while_statement':
    case 'do_statement':
      return executeLoop(node, frame);
    case 'enhanced_for_statement':
      return executeForEach(node, frame);
    case 'return_statement':
      frame.returned.push(node.children[0] ? evaluate(node.children[0], frame) : new Thing());
      return 'return';
    case 'throw_statement':
      return 'return';
    case 'break_statement':
      return 'break';
    case 'continue_statement':
      return 'continue';
    case 'catch_clause':
      return frame.exhaustive ? executeAll(node.childrenIn('body'), frame) : 'normal';
    case 'explicit_constructor_invocation':
      return 'normal';
    default:
      if (/(_statement|block|_body|_clause|_initializer|ERROR)$/.test(node.type))
        return executeAll(node.children, frame);
      evaluate(node, frame);
      return 'normal';
  }
}
