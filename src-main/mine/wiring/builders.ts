import { simpleNameOf } from '../java/class-index.ts';
import { isClass, type JavaClass } from '../java/java-class.ts';
import type { JavaProgram } from '../java/java-program.ts';
import type { Syntax } from '../java/syntax.ts';
import { CALLBACK_KINDS, isActionType, kindAddedBy, WIDGET_ROLES } from '../swing.ts';

const WIRING_CALLS =
  /^(setAction(Command)?|setAccelerator|registerKeyboardAction|get(Action|Input)Map|addActionForKeyStroke)$/;
const CALLABLES = new Set(['method_declaration', 'constructor_declaration', 'lambda_expression']);

/** How many calls away from the wiring a method may be, and still be followed. */
const REACH = 3;

/** The method, constructor or lambda that a node lies in; for an initializer, the class. */
function callableAround(node: Syntax): Syntax | undefined {
  const { parent } = node;
  return parent && (CALLABLES.has(parent.type) || isClass(parent) ? parent : callableAround(parent));
}

export function classMadeBy(creation: Syntax, program: JavaProgram): JavaClass | undefined {
  const body = creation.childOfType('class_body');
  return body || creation.type === 'enum_constant'
    ? program.classes.around(body ?? creation)
    : program.classOf(creation);
}

/** The code that makes widgets and listeners, or calls code that does. */
export class Builders {
  /** For each callable, how many calls lie between it and the wiring. */
  readonly distances = new Map<Syntax, number>();
  /** The calls and creations that do the wiring, by their callable. */
  readonly sites = new Map<Syntax, Syntax[]>();
  readonly #callers = new Map<Syntax, Set<Syntax>>();
  readonly #program: JavaProgram;

  constructor(program: JavaProgram) {
    this.#program = program;
    for (const site of program.sites) {
      const caller = callableAround(site);
      if (!caller || /^(assignment|update)/.test(site.type)) continue;
      if (this.#wires(site)) {
        if (!this.sites.has(caller)) this.sites.set(caller, []);
        this.sites.get(caller)?.push(site);
      }
      for (const callee of this.#calleesOf(site)) {
        this.#callers.set(callee, (this.#callers.get(callee) ?? new Set()).add(caller));
      }
    }
    for (const callable of this.sites.keys()) this.distances.set(callable, 0);
    for (const [callable, distance] of this.distances) {
      for (const caller of distance < REACH ? (this.#callers.get(callable) ?? []) : []) {
        if (!this.distances.has(caller)) this.distances.set(caller, distance + 1);
      }
    }
  }

  /** Every builder, each after those that call it, so that a helper first runs with real arguments. */
  callersFirst(): Syntax[] {
    const seen = new Set<Syntax>();
    const ordered: Syntax[] = [];
    const visit = (callable: Syntax | undefined) => {
      if (!callable || seen.has(callable)) return;
      seen.add(callable);
      visit(callableAround(callable));
      for (const caller of this.#callers.get(callable) ?? []) if (this.distances.has(caller)) visit(caller);
      if (this.distances.has(callable)) ordered.push(callable);
    };
    const builders = [...this.distances.keys()];
    builders.filter((each) => each.name === 'main').forEach(visit);
    builders.filter((each) => each.type === 'constructor_declaration').forEach(visit);
    builders.forEach(visit);
    return ordered;
  }

  #calleesOf(site: Syntax): Syntax[] {
    const callee = this.#program.callee(site);
    const made = site.type === 'object_creation_expression' ? classMadeBy(site, this.#program) : undefined;
    return [
      ...(callee ? [callee, ...this.#program.overridesOf(callee)] : []),
      ...(made ? this.#program.classes.lineage(made).map((each) => each.node) : []),
    ];
  }

  #wires(site: Syntax): boolean {
    if (site.type === 'method_invocation')
      return kindAddedBy(site.name) !== undefined || WIRING_CALLS.test(site.name);
    const type = site.child('type');
    if (!type) return false;
    const { classes } = this.#program;
    const own = classMadeBy(site, this.#program);
    const names = own ? classes.libraryTypes(own) : [simpleNameOf(type)];
    return (
      names.some((name) => WIDGET_ROLES.has(name) || isActionType(name)) ||
      [...(own?.methods.keys() ?? [])].some((name) => CALLBACK_KINDS.has(name))
    );
  }
}
