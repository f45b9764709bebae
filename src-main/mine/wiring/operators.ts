import { isThing, Thing, wordsOf, type Value } from './thing.ts';

/** A loop that doubles a text would otherwise fill the memory. */
const LONGEST_TEXT = 10_000;

const ON_NUMBERS: Record<string, (a: number, b: number) => Value> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '%': (a, b) => a % b,
  // Whether a remainder is dropped depends on types that are not tracked.
  '/': (a, b) => (a % b === 0 ? a / b : new Thing()),
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};

/** Undefined when the source does not tell. */
export function areEqual(a: Value, b: Value): boolean | undefined {
  if (!isThing(a) && !isThing(b)) return a === b;
  const isMade = (value: Value) => isThing(value) && value.site !== undefined;
  return (a === null && isMade(b)) || (b === null && isMade(a)) ? false : undefined;
}

export function applyOperator(operator: string, a: Value, b: Value): Value {
  if (operator === '==' || operator === '!=') {
    const equal = areEqual(a, b);
    return equal === undefined ? new Thing() : equal === (operator === '==');
  }
  if (operator === '&&' || operator === '||') {
    const decisive = operator === '||';
    if (a === decisive || b === decisive) return decisive;
    return a === b ? a : new Thing();
  }
  if (typeof a === 'number' && typeof b === 'number') return ON_NUMBERS[operator]?.(a, b) ?? new Thing();
  const words = [a, b].map(wordsOf);
  if (words.some((text = '') => text.length > LONGEST_TEXT)) return new Thing();
  if (operator === '+' && !isThing(a) && !isThing(b)) return String(a) + String(b);
  // Keeps the names in `CTRL_MASK | SHIFT_MASK` and in `label + "…"`.
  return new Thing({ hint: words.every(Boolean) ? words.join(operator === '+' ? '' : operator) : undefined });
}
