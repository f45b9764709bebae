import { isLookup } from '../java/bundles.ts';
import { parametersOf, simpleNameOf } from '../java/class-index.ts';
import { isAbstract, isClass, type JavaClass, type Variable } from '../java/java-class.ts';
import type { JavaProgram } from '../java/java-program.ts';
import type { Syntax } from '../java/syntax.ts';
import { memoize } from '../memoize.ts';
import { kindAddedBy } from '../swing.ts';
import { Allowance } from './allowance.ts';
import { classMadeBy, type Builders } from './builders.ts';
import { bind, evaluate } from './evaluate.ts';
import { executeAll } from './execute.ts';
import type { Frame, Runtime } from './frame.ts';
import { callStandard, constructStandard } from './standard-library.ts';
import { SwingLibrary } from './swing-library.ts';
import { asThing, either, isThing, listOf, Thing, wordsOf, type Value } from './thing.ts';

/**
 * Runs a program's GUI-building code on paper. What the source tells is computed; everything else is
 * an unknown value, and both sides of a branch on one are taken.
 */
export class Machine implements Runtime {
  readonly program: JavaProgram;
  readonly swing = new SwingLibrary();
  readonly #bundles: Map<string, string>;
  readonly #allowance: Allowance;
  /** The latest object of each class or lambda, by its node. */
  readonly #latest = new Map<Syntax, Thing>();

  constructor(program: JavaProgram, bundles: Map<string, string>, builders: Builders) {
    this.program = program;
    this.#bundles = bundles;
    this.#allowance = new Allowance(builders);
  }

  hasVisited(node: Syntax): boolean {
    return this.#allowance.hasVisited(node);
  }

  /** Runs a method, constructor, lambda or class's initializers that nothing was seen to call. */
  start(callable: Syntax): void {
    const own = this.program.classes.around(callable);
    if (!own) return;
    const exhaustive = this.hasVisited(callable);
    this.#allowance.renew();
    if (isClass(callable)) {
      this.#loadStatics(own);
      this.#instanceOf(own);
    } else if (callable.type === 'constructor_declaration') {
      const self = exhaustive ? this.#instanceOf(own) : this.#allocate(own, callable);
      if (exhaustive) this.#run(callable, self, [], true);
      else this.#construct(self, own, callable, []);
    } else {
      const closure = this.#latest.get(callable);
      const isStatic = callable.within('method_declaration')?.hasModifier('static');
      const self = closure ? closure.outer : isStatic ? undefined : this.#instanceOf(own);
      this.#run(callable, self, [], exhaustive, closure?.variables);
    }
  }

  spend(): boolean {
    return this.#allowance.spend();
  }

  readonly constant = memoize((name: string) => new Thing({ hint: name }));

  unknown(type: Syntax | undefined): Thing {
    const own = type && this.program.classes.resolve(type);
    if (!own) return new Thing({ type: type && simpleNameOf(type) });
    return new Thing({
      type: this.program.classes.libraryTypes(own)[0],
      own: isAbstract(own) ? undefined : own,
    });
  }

  enclose(node: Syntax, frame: Frame): Thing {
    const variables = new Map<Variable, Value>();
    for (const variable of this.program.variables.capturedBy(node)) {
      const value = frame.locals.has(variable)
        ? frame.locals.get(variable)
        : frame.self?.variables?.get(variable);
      variables.set(variable, value === undefined ? this.unknown(variable.type) : value);
    }
    const closure = new Thing({ site: node, outer: frame.self, variables });
    this.#latest.set(node, closure);
    return closure;
  }

  selfAs(own: JavaClass, frame: Frame): Thing {
    let self = frame.self;
    while (self?.own && !this.program.classes.lineage(self.own).includes(own)) self = self.outer;
    return self ?? this.#instanceOf(own);
  }

  readField(holder: Thing, field: Variable): Value {
    if (field.isStatic && field.owner) this.#loadStatics(field.owner);
    const store = (holder.variables ??= new Map<Variable, Value>());
    if (!store.has(field)) {
      const isConstant = field.isStatic && field.initializer;
      bind(field, this.unknown(field.type), store);
      if (isConstant) bind(field, evaluate(field.initializer, this.#frame(undefined)), store);
    }
    const value = store.get(field) ?? null;
    // Some handler may have changed it since.
    const varies = !isThing(value) && this.program.valuesOf(field).length > Number(value !== null);
    return varies ? new Thing({ hint: wordsOf(value) }) : value;
  }

  create(site: Syntax, values: Value[], frame: Frame): Thing {
    this.#allowance.visit(site);
    const own = classMadeBy(site, this.program);
    if (!own) {
      const type = simpleNameOf(site.child('type') ?? site);
      return this.#constructInLibrary(new Thing({ site, type }), values);
    }
    const made = this.#allocate(own, site, frame);
    if (site.type === 'enum_constant') made.hint = site.name;
    this.#construct(made, own, this.program.callee(site), values);
    return made;
  }

  call(site: Syntax, receiver: Value | undefined, values: Value[], frame: Frame): Value {
    this.#allowance.visit(site);
    const key = isLookup(site.name) ? values.find((value) => typeof value === 'string') : undefined;
    const text = key === undefined ? undefined : this.#bundles.get(key);
    if (text !== undefined) return text;
    if (isThing(receiver) && receiver.code) return this.#apply(receiver, values);
    const callee = this.program.callee(site);
    const result = callee
      ? this.#callOwn(site, callee, receiver, values, frame)
      : this.#callLibrary(site, receiver === undefined ? asThing(frame.self) : receiver, values);
    return key !== undefined && isThing(result) && !result.site ? new Thing({ hint: key }) : result;
  }

  #callOwn(site: Syntax, callee: Syntax, receiver: Value | undefined, values: Value[], frame: Frame): Value {
    const owner = this.program.classes.around(callee);
    if (!owner || callee.hasModifier('static')) return this.#run(callee, undefined, values);
    const self = receiver === undefined ? this.selfAs(owner, frame) : asThing(receiver);
    const override =
      site.child('object')?.type !== 'super' && self.own && this.program.overrideIn(self.own, callee);
    const { registrations } = this.swing;
    const result = this.#run(override || callee, self, values);
    // A widget of the program's own may keep its listeners itself.
    const isKept = self.role && kindAddedBy(site.name) && this.swing.registrations === registrations;
    if (isKept) this.swing.call(self, site, values);
    return result;
  }

  #callLibrary(site: Syntax, receiver: Value, values: Value[]): Value {
    const { name } = site;
    if (name === 'values' && this.program.isEnum(site.child('object'))) {
      const fields = this.program.classOf(site.child('object'))?.fields.values() ?? [];
      const constants = [...fields].filter((field) => field.declaration.type === 'enum_constant');
      return listOf(constants.map((field) => this.readField(this.constant(''), field)));
    }
    if (name === 'forEach') {
      for (const item of asThing(receiver).items?.flat() ?? []) this.#apply(asThing(values[0]), [item]);
    }
    const isMissingKey = name === 'getProperty' && values.length === 1 && typeof values[0] === 'string';
    if (isMissingKey && this.#bundles.size > 0 && wordsOf(receiver) !== 'System') return null;
    const result = isThing(receiver) ? this.swing.call(receiver, site, values) : undefined;
    return result === undefined
      ? (callStandard(receiver, name, values) ?? new Thing({ made: values }))
      : result;
  }

  #apply({ code, outer, variables }: Thing, values: Value[]): Value {
    const callable = code?.type === 'method_reference' ? this.program.callee(code) : code;
    return callable ? this.#run(callable, outer, values, false, variables) : new Thing();
  }

  #frame(self: Thing | undefined, exhaustive = false, captured?: Map<Variable, Value>): Frame {
    return { runtime: this, self, locals: new Map(captured), returned: [], exhaustive };
  }

  #bindParameters(callable: Syntax, values: Value[], frame: Frame): void {
    for (const [index, parameter] of parametersOf(callable).entries()) {
      const value = values[index];
      const isSpread =
        parameter.type === 'spread_parameter' && !(isThing(value) && !value.role && value.items);
      if (value === undefined) continue;
      bind(
        this.program.variables.declaredBy(parameter),
        isSpread ? listOf(values.slice(index)) : value,
        frame.locals,
      );
    }
  }

  #run(
    callable: Syntax,
    self: Thing | undefined,
    values: Value[],
    exhaustive = false,
    captured?: Map<Variable, Value>,
  ): Value {
    const frame = this.#frame(self, exhaustive, captured);
    this.#allowance.follow(callable, values, () => {
      this.#bindParameters(callable, values, frame);
      executeAll(callable.childrenIn('body'), frame);
    });
    return frame.returned.length > 0 ? frame.returned.reduce(either) : this.unknown(callable.child('type'));
  }

  #instanceOf(own: JavaClass): Thing {
    const heirs = [own, ...this.program.classes.subclasses(own)];
    const known = this.#latest.get(heirs.find((each) => this.#latest.has(each.node))?.node ?? own.node);
    if (known) return known;
    const made = this.#allocate(own, own.node);
    this.#construct(made, own, own.constructors.at(-1), []);
    return made;
  }

  #allocate(own: JavaClass, site: Syntax, frame?: Frame): Thing {
    const isInner = own.outer !== undefined && !own.node.hasModifier('static');
    const made = frame && isInner ? this.enclose(own.node, frame) : new Thing();
    this.#latest.set(own.node, made);
    return Object.assign(made, { own, site, type: this.program.classes.libraryTypes(own)[0] });
  }

  #construct(self: Thing, own: JavaClass, constructor: Syntax | undefined, values: Value[]): void {
    const frame = this.#frame(self);
    const body = constructor?.child('body');
    this.#allowance.follow(constructor ?? own.node, values, () => {
      // An anonymous class hands its arguments on.
      const isHandedOn = !constructor || this.program.classes.around(constructor) !== own;
      if (!isHandedOn) this.#bindParameters(constructor, values, frame);
      const chained = isHandedOn ? undefined : body?.childOfType('explicit_constructor_invocation');
      const passed = isHandedOn ? values : (chained?.arguments ?? []).map((each) => evaluate(each, frame));
      const isSibling = chained?.child('constructor')?.type === 'this';
      const next = isSibling ? own : this.program.classes.superclass(own);
      const implicit = next?.constructors.find((each) => parametersOf(each).length === 0);
      const nextConstructor = chained
        ? this.program.callee(chained)
        : isHandedOn && constructor
          ? constructor
          : implicit;
      if (next) this.#construct(self, next, nextConstructor, passed);
      else this.#constructInLibrary(self, passed);
      if (!isSibling) this.#initialize(own, self, false);
      if (!isHandedOn) executeAll(body?.children ?? [], frame);
    });
  }

  #constructInLibrary(made: Thing, values: Value[]): Thing {
    made.made = values;
    this.swing.construct(made, values);
    constructStandard(made, values);
    return made;
  }

  #initialize(own: JavaClass, holder: Thing, isStatic: boolean): void {
    const frame = this.#frame(isStatic ? undefined : holder);
    for (const field of own.fields.values()) {
      if (field.isStatic !== isStatic || !field.initializer) continue;
      if (isStatic) this.readField(holder, field);
      else bind(field, evaluate(field.initializer, frame), (holder.variables ??= new Map<Variable, Value>()));
    }
    const type = isStatic ? 'static_initializer' : 'block';
    executeAll(
      own.members.filter((member) => member.type === type),
      frame,
    );
  }

  readonly #loadStatics = memoize((own: JavaClass) => {
    this.#initialize(own, this.constant(''), true);
  });
}
