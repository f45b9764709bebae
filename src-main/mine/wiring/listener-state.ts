import type { JavaClass, Variable } from '../java/java-class.ts';
import { targetOf, type JavaProgram } from '../java/java-program.ts';
import type { Syntax } from '../java/syntax.ts';
import { memoize } from '../memoize.ts';
import { identityOf, type Thing } from './thing.ts';

const STATELESS_BASE = /^(AbstractAction|\w+Listener|\w+Adapter|Serializable)$/;
const INHERITED_STATE = /^(getValue|putValue|setEnabled|isEnabled|getClass|hashCode|toString)$/;

function touchesItself(node: Syntax, own: JavaClass, program: JavaProgram): boolean {
  if (node.type === 'this') return node.role !== 'object' && node.role !== 'field';
  if (node.type === 'method_invocation') {
    return INHERITED_STATE.test(node.name) && /^(this|super)?$/.test(node.child('object')?.type ?? '');
  }
  return program.variable(targetOf(node))?.owner === own;
}

/** Whether two objects of a class, made from the same values, can stand in for each other. */
function isValueLike(own: JavaClass, program: JavaProgram): boolean {
  const { classes } = program;
  return (
    classes.libraryTypes(own).every((name) => STATELESS_BASE.test(name)) &&
    classes
      .lineage(own)
      .every((each) =>
        [...each.methods.values()]
          .flat()
          .every((method) => !method.descendants().some((node) => touchesItself(node, each, program))),
      )
  );
}

/** The text is equal for two listeners only if they see the same `this`, captured values and fields. */
export function stateReader(program: JavaProgram): (listener: Thing) => string {
  const isPlain = memoize((own: JavaClass) => isValueLike(own, program));
  return memoize((listener: Thing) => {
    const { own, code, outer, variables } = listener;
    const lineage = own ? program.classes.lineage(own) : [];
    const isSet = (field: Variable) => field.isStatic || variables?.has(field);
    const isKnown = own ? isPlain(own) && lineage.every((each) => each.fields.values().every(isSet)) : code;
    if (!isKnown || !listener.site) return identityOf(listener);
    const held = [...(variables ?? [])].map(([{ name }, value]) => `${name}=${identityOf(value)}`);
    // Inherited code may call methods that each subclass overrides in its own way.
    const heir = lineage.length > 1 ? [own?.name] : [];
    return [outer ? identityOf(outer) : '', ...heir, ...held.sort()].join(' ');
  });
}
