import { posix } from 'node:path';
import { memoize } from '../memoize.ts';
import { declareClasses, packageOf, type JavaClass, type Variable } from './java-class.ts';
import type { Syntax } from './syntax.ts';

function namePartsOf(type: Syntax): string[] {
  const bare = type.type === 'generic_type' ? (type.children[0] ?? type) : type;
  return bare.text.split(/\s*\.\s*/);
}

export function simpleNameOf(type: Syntax): string {
  return namePartsOf(type).at(-1) ?? '';
}

export function parametersOf(callable: Syntax): Syntax[] {
  const parameters = callable.child('parameters');
  return parameters?.type === 'identifier' ? [parameters] : (parameters?.children ?? []);
}

export function accepts(callable: Syntax, argumentCount: number): boolean {
  const parameters = parametersOf(callable);
  return parameters.at(-1)?.type === 'spread_parameter'
    ? argumentCount >= parameters.length - 1
    : argumentCount === parameters.length;
}

/** The program's own classes and how they are related. */
export class ClassIndex {
  readonly all: JavaClass[];
  readonly #byNode: Map<Syntax, JavaClass>;
  readonly #byName: Map<string, JavaClass[]>;
  readonly #byFolder: Map<string, JavaClass>;
  readonly #subclasses = new Map<JavaClass, JavaClass[]>();

  constructor(roots: Syntax[]) {
    this.all = roots.flatMap(declareClasses);
    this.#byNode = new Map(this.all.map((each) => [each.node, each]));
    this.#byName = Map.groupBy(this.all, (each) => each.name.replaceAll('$', '.'));
    this.#byFolder = new Map(this.all.map((each) => [this.#folderKey(each.node, each.name), each]));
    for (const each of this.all) {
      for (const ancestor of this.lineage(each).slice(1)) {
        const subclasses = this.#subclasses.get(ancestor) ?? [];
        subclasses.push(each);
        this.#subclasses.set(ancestor, subclasses);
      }
    }
  }

  /** The innermost class that a node lies in, or declares. */
  around(node: Syntax): JavaClass | undefined {
    return this.#byNode.get(node) ?? (node.parent && this.around(node.parent));
  }

  /** The class that a type, or a name in an expression, stands for. Undefined for a library's. */
  readonly resolve = memoize((type: Syntax): JavaClass | undefined => {
    const [first = '', ...rest] = namePartsOf(type);
    const start = this.#inScope(first, type);
    return start
      ? rest.reduce<JavaClass | undefined>((outer, name) => outer && this.#member(outer, name), start)
      : this.#named([first, ...rest].join('.'), type);
  });

  /** The class, then the program's classes and interfaces that it inherits from. */
  readonly lineage = memoize((own: JavaClass): JavaClass[] => {
    const isConstantBody = own.node.parent?.type === 'enum_constant';
    const parents = isConstantBody ? [own.outer] : own.supertypes.map(this.resolve);
    return [...new Set([own, ...parents.flatMap((parent) => (parent ? this.lineage(parent) : []))])];
  }, []);

  /** The simple names of the library types that the class inherits from. */
  readonly libraryTypes = memoize((own: JavaClass): string[] => {
    const supertypes = this.lineage(own).flatMap((each) => each.supertypes);
    return supertypes.filter((type) => !this.resolve(type)).map(simpleNameOf);
  });

  superclass(own: JavaClass): JavaClass | undefined {
    return this.lineage(own).find((each) => each !== own && each.node.type !== 'interface_declaration');
  }

  subclasses(own: JavaClass): JavaClass[] {
    return this.#subclasses.get(own) ?? [];
  }

  field(own: JavaClass, name: string): Variable | undefined {
    return this.lineage(own)
      .find((each) => each.fields.has(name))
      ?.fields.get(name);
  }

  /** The methods that a call might mean, overriding ones first. */
  methods(own: JavaClass, name: string, argumentCount: number): Syntax[] {
    return this.lineage(own)
      .flatMap((each) => each.methods.get(name) ?? [])
      .filter((method) => accepts(method, argumentCount));
  }

  /** The classes whose static member of that name a file imports. */
  staticImports(name: string, from: Syntax): JavaClass[] {
    return this.#imported(name, from).flatMap(
      (path) => this.#named(path.slice(0, -name.length - 1), from) ?? [],
    );
  }

  #member(outer: JavaClass, name: string): JavaClass | undefined {
    // Its own members come first, since working out the lineage may need them.
    const declaring = outer.classes.has(name)
      ? outer
      : this.lineage(outer).find((each) => each.classes.has(name));
    return declaring?.classes.get(name);
  }

  #inScope(name: string, from: Syntax): JavaClass | undefined {
    for (let scope = this.around(from); scope; scope = scope.outer) {
      if (scope.simpleName === name) return scope;
      const isInHeader = scope.supertypes.some((supertype) => supertype.contains(from));
      const member = isInHeader ? undefined : this.#member(scope, name);
      if (member) return member;
    }
    return this.#imported(name, from)
      .map((path) => this.#named(path, from))
      .find((found) => found !== undefined);
  }

  /** The full names that a simple name may have in a file. */
  #imported(name: string, from: Syntax): string[] {
    const { single, open } = this.#importsOf(from.within('program') ?? from);
    const path = single.get(name);
    return path === undefined ? open.map((prefix) => prefix + name) : [path];
  }

  readonly #importsOf = memoize((root: Syntax) => {
    const single = new Map<string, string>();
    const open = [packageOf(root) && `${packageOf(root)}.`];
    for (const declaration of root.children.filter((child) => child.type === 'import_declaration')) {
      const path = declaration.children.find((child) => child.type.endsWith('identifier'));
      if (!path) continue;
      if (declaration.childOfType('asterisk')) open.push(`${path.text}.`);
      else single.set(path.name, path.text);
    }
    return { single, open };
  });

  /** A folder may hold several programs with classes of one name, so the nearest wins. */
  #named(name: string, from: Syntax): JavaClass | undefined {
    const candidates = this.#byName.get(name) ?? [];
    if (candidates.length < 2) return candidates[0];
    const top = from.file.path.slice(0, from.file.path.indexOf('/') + 1);
    return (
      this.#byFolder.get(this.#folderKey(from, name)) ??
      candidates.find((each) => each.node.file.path.startsWith(top)) ??
      candidates[0]
    );
  }

  #folderKey(node: Syntax, name: string): string {
    return `${posix.dirname(node.file.path)} ${name}`;
  }
}
