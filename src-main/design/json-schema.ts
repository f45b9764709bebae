import { DOCUMENT, type Shape, VARIABLE_KEYS } from './keys.ts';

/** Rummage reads every value as text, but an editor sees numbers and truth values too. */
const SCALAR = { type: ['string', 'number', 'boolean'] };
const BLANK = { type: 'null' };

function scalarOf({ choices }: Shape): object {
  if (!choices) return SCALAR;
  if (choices.includes('true')) return { enum: [true, false, 'yes', 'no', 'on', 'off'] };
  return { enum: choices.flatMap((choice) => (/^\d+$/.test(choice) ? [Number(choice), choice] : [choice])) };
}

/** The forms that one value, or one item of a list, may take. */
function formsOf(shape: Shape): object[] {
  const { keys, each, events } = shape;
  if (each) return [{ type: 'object', additionalProperties: schemaOf(each) }];
  if (events === 'keys') return [{ type: 'object' }];
  if (!keys) return [scalarOf(shape)];
  const properties = Object.fromEntries(Object.entries(keys).map(([key, inner]) => [key, schemaOf(inner)]));
  return [
    { type: 'object', properties, additionalProperties: false },
    ...(events === 'values' || keys === VARIABLE_KEYS ? [SCALAR] : []),
    // A step may be written as `event: value`.
    ...('value' in keys ? [{ type: 'object', maxProperties: 1 }] : []),
  ];
}

function schemaOf(shape: Shape): object {
  const forms = formsOf(shape);
  const list = (shape.each ?? shape.choices) ? [] : [{ type: 'array', items: { anyOf: forms } }];
  return { description: shape.about, anyOf: [...forms, ...list, BLANK] };
}

/** For editors. It knows the keys and their meanings; only Rummage can check the names of events. */
export function designSchema(): object {
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A Rummage design',
    ...formsOf(DOCUMENT)[0],
  };
}
