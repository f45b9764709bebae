import type { JavaClass, Variable } from '../java/java-class.ts';
import type { Constant } from '../java/literal.ts';
import type { Syntax } from '../java/syntax.ts';
import type { WidgetRole } from '../swing.ts';

export type Value = Constant | Thing;

export interface Registration {
  kind: string;
  listener: Thing;
  site: Syntax;
}

let things = 0;

/** An object of the program being read, or a value that its source does not tell. */
export class Thing {
  readonly id = things++;
  /** Where it was made. Unknown values have no site. */
  site?: Syntax;
  own?: JavaClass;
  /** The library class that it is or extends, by its simple name. */
  type?: string;
  /** The arguments that the library made it from. */
  made?: Value[];
  /** Words that name it: a constant's name, or the key of a text that was not found. */
  hint?: string;
  /** For a lambda or a method reference. */
  code?: Syntax;
  /** The `this` of the code that made it, if it can refer to that; a method reference's receiver. */
  outer?: Thing;
  /** Its fields, and the locals that it captured. */
  variables?: Map<Variable, Value>;
  /** An array's elements, a collection's members or a container's children. */
  items?: Value[];
  /** What library calls stored: `setText(x)` under `Text`, `put(k, x)` under `k`'s identity. */
  properties?: Map<string, Value>;
  /** The object whose getter returned it, or the container that it was added to. */
  whole?: Thing;
  role?: WidgetRole;
  /** The arrays, lists and button groups that it is in. */
  collections?: { list: Thing; index: number }[];
  holders?: Set<Variable>;
  registrations?: Registration[];
  /** It was lost from sight, and may have been given a listener since. */
  escaped?: boolean;

  constructor(known: Partial<Omit<Thing, 'id'>> = {}) {
    Object.assign(this, known);
  }

  set(property: string, value: Value): void {
    (this.properties ??= new Map()).set(property, value);
  }

  add(item: Value, index = this.items?.length ?? 0): void {
    (this.items ??= [])[index] = item;
    if (isThing(item) && item.role && !this.role) (item.collections ??= []).push({ list: this, index });
  }

  get(property: string): Value | undefined {
    return this.properties?.get(property);
  }
}

export function isThing(value: Value | undefined): value is Thing {
  return value instanceof Thing;
}

export function asThing(value: Value | undefined): Thing {
  return isThing(value) ? value : new Thing();
}

export function listOf(items: Value[]): Thing {
  const list = new Thing({ items: [] });
  for (const item of items) list.add(item);
  return list;
}

/** The best words for a value, which may be only a hint. */
export function wordsOf(value: Value | undefined): string | undefined {
  return isThing(value) ? value.hint : value?.toString();
}

/** Equal only for values that are certainly the same. */
export function identityOf(value: Value | undefined): string {
  return isThing(value) ? `#${value.id}` : JSON.stringify(value ?? null);
}

/** Equal for values that the same code would make again on a second run. */
export function outlineOf(value: Value | undefined, depth = 2): string {
  if (!isThing(value)) return identityOf(value);
  const parts =
    depth === 0 || value.role ? [] : [...(value.made ?? []), ...(value.variables?.values() ?? [])];
  const where = value.site ? `${value.site.file.path}@${value.site.start}` : '';
  return `${value.hint ?? where}(${parts.map((part) => outlineOf(part, depth - 1)).join()})`;
}

/** A widget that gives way to another before it is placed was only one of the things that might be made. */
export function loseSightOf(value: Value | undefined): void {
  if (isThing(value) && value.role && !value.whole) value.escaped = true;
}

/** One value to stand for two. A widget is kept, so that what is done to it later is not lost. */
export function either(a: Value, b: Value): Value {
  if (a === b) return a;
  const known = [a, b].filter((value) => value !== null);
  const kept = known.find((value) => isThing(value) && (known.length === 1 || value.role));
  for (const value of known) if (value !== kept) loseSightOf(value);
  return kept ?? new Thing({ hint: wordsOf(a) ?? wordsOf(b) });
}
