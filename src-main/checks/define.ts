import { placeIn } from './place.ts';
import type { Property, Screen } from './public-types.ts';

/** What a file of checks exports. */
export class Check {
  readonly kind: 'invariant' | 'property';
  readonly definition: Property;
  readonly place: string | undefined = placeIn(new Error());

  constructor(kind: Check['kind'], definition: Property) {
    if (typeof (definition as Partial<Property> | undefined)?.check !== 'function')
      throw new TypeError(`Write invariant((app) => { … }) or property({ async check(app) { … } }).`);
    this.kind = kind;
    this.definition = definition;
  }
}

/** Holds after every step. It is passed over while a widget that it reads is not on screen. */
export function invariant(check: (app: Screen) => void): Check {
  return new Check('invariant', { check });
}

/** Is put into generated tests wherever `when` holds, and so is tried in states that nobody scripted. */
export function property(definition: Property): Check {
  return new Check('property', definition);
}
