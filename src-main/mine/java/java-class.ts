import type { Syntax } from './syntax.ts';

export interface Variable {
  /** `demo.Editor.saveButton` for a field, as the probe names it; `demo.Editor#120.item` for a local. */
  id: string;
  name: string;
  declaration: Syntax;
  type: Syntax | undefined;
  initializer: Syntax | undefined;
  /** Only for a field. */
  owner?: JavaClass;
  isStatic?: boolean;
}

export interface JavaClass {
  /** As the runtime names it: `demo.Editor$3`. */
  name: string;
  /** Empty for an anonymous class. */
  simpleName: string;
  node: Syntax;
  outer: JavaClass | undefined;
  /** What it extends, then what it implements. */
  supertypes: Syntax[];
  /** Its fields, methods, constructors, initializers and member classes, in order. */
  members: Syntax[];
  fields: Map<string, Variable>;
  methods: Map<string, Syntax[]>;
  constructors: Syntax[];
  classes: Map<string, JavaClass>;
}

const DECLARATIONS = new Set(['class', 'interface', 'enum', 'record'].map((kind) => `${kind}_declaration`));

function isAnonymousClass(node: Syntax): boolean {
  return node.type === 'class_body' && !DECLARATIONS.has(node.parent?.type ?? '');
}

export function isClass(node: Syntax): boolean {
  return DECLARATIONS.has(node.type) || isAnonymousClass(node);
}

/** The id of one element of an array. */
export function elementId(array: Variable, index: number | string): string {
  return `${array.id}[${index}]`;
}

export function packageOf(root: Syntax): string {
  return root.childOfType('package_declaration')?.children.at(-1)?.text ?? '';
}

export function isAbstract({ node }: JavaClass): boolean {
  return node.type === 'interface_declaration' || node.hasModifier('abstract');
}

function supertypesOf(node: Syntax): Syntax[] {
  if (isAnonymousClass(node)) return node.parent?.childrenIn('type') ?? [];
  const interfaces = node.child('interfaces') ?? node.childOfType('extends_interfaces');
  return [...(node.child('superclass')?.children ?? []), ...(interfaces?.children[0]?.children ?? [])];
}

function declareMembers(owner: JavaClass): void {
  const field = (declaration: Syntax, type: Syntax | undefined, isStatic: boolean) => {
    const { name } = declaration;
    const initializer = declaration.type === 'enum_constant' ? declaration : declaration.child('value');
    owner.fields.set(name, {
      id: `${owner.name}.${name}`,
      name,
      declaration,
      type,
      initializer,
      owner,
      isStatic,
    });
  };
  for (const component of owner.node.child('parameters')?.children ?? []) {
    field(component, component.child('type'), false);
  }
  for (const member of owner.members) {
    if (member.type === 'enum_constant') field(member, owner.node.child('name'), true);
    if (member.type === 'constructor_declaration') owner.constructors.push(member);
    if (member.type === 'method_declaration') {
      owner.methods.set(member.name, [...(owner.methods.get(member.name) ?? []), member]);
    }
    const isStatic = member.type === 'constant_declaration' || member.hasModifier('static');
    for (const declarator of member.childrenIn('declarator'))
      field(declarator, member.child('type'), isStatic);
  }
}

/** javac looks at a call's arguments before its receiver, and numbers anonymous classes as it goes. */
function inCompilerOrder(node: Syntax): Syntax[] {
  return node.type === 'method_invocation' ? node.children.toReversed() : node.children;
}

/** Every class that a file declares, outer ones first. */
export function declareClasses(root: Syntax): JavaClass[] {
  const classes: JavaClass[] = [];
  const prefix = packageOf(root) && `${packageOf(root)}.`;
  const numbers = new Map<string, number>();

  function declare(node: Syntax, outer: JavaClass | undefined): JavaClass {
    const simpleName = node.name;
    let name = outer ? `${outer.name}$${simpleName}` : prefix + simpleName;
    if (outer && (simpleName === '' || !outer.members.includes(node))) {
      const number = (numbers.get(name) ?? 0) + 1;
      numbers.set(name, number);
      name = `${outer.name}$${number}${simpleName}`;
    }
    const members = (node.child('body') ?? node).children.flatMap((member) =>
      member.type === 'enum_body_declarations' ? member.children : [member],
    );
    const declared: JavaClass = {
      ...{ name, simpleName, node, outer, members, supertypes: supertypesOf(node) },
      ...{ fields: new Map(), methods: new Map(), constructors: [], classes: new Map() },
    };
    declareMembers(declared);
    if (simpleName !== '') outer?.classes.set(simpleName, declared);
    classes.push(declared);
    return declared;
  }

  function visit(node: Syntax, outer: JavaClass | undefined): void {
    const owner = isClass(node) ? declare(node, outer) : outer;
    for (const child of inCompilerOrder(node)) visit(child, owner);
  }

  visit(root, undefined);
  return classes;
}
