import type { JavaClass, Variable } from '../java/java-class.ts';
import type { JavaProgram } from '../java/java-program.ts';
import type { Syntax } from '../java/syntax.ts';
import type { Thing, Value } from './thing.ts';

/** What statements and expressions need from the machine that runs them. */
export interface Runtime {
  readonly program: JavaProgram;
  /** False once the allowance for repeated work is spent. */
  spend(): boolean;
  call(node: Syntax, receiver: Value | undefined, values: Value[], frame: Frame): Value;
  create(node: Syntax, values: Value[], frame: Frame): Thing;
  /** An object that holds what a lambda, a method reference or an inner class can see. */
  enclose(node: Syntax, frame: Frame): Thing;
  /** The innermost `this` that is of the class. */
  selfAs(own: JavaClass, frame: Frame): Thing;
  readField(holder: Thing, field: Variable): Value;
  /** The one value of a library's constant. */
  constant(name: string): Thing;
  unknown(type: Syntax | undefined): Thing;
}

/** One running method. */
export interface Frame {
  runtime: Runtime;
  self: Thing | undefined;
  locals: Map<Variable, Value>;
  returned: Value[];
  /** Take every branch, even one that seems never to be taken. */
  exhaustive: boolean;
}
