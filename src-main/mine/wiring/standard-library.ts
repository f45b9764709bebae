import { itemAt } from './evaluate.ts';
import { applyOperator } from './operators.ts';
import { asThing, identityOf, isThing, listOf, Thing, wordsOf, type Value } from './thing.ts';

function onText(text: string, method: string, [a, b]: Value[]): Value | undefined {
  if (isThing(a) || isThing(b)) return undefined;
  switch (method) {
    case 'equalsIgnoreCase':
      return text.toLowerCase() === String(a).toLowerCase();
    case 'startsWith':
    case 'endsWith':
    case 'indexOf':
      return b === undefined ? text[method](String(a)) : undefined;
    case 'toLowerCase':
    case 'toUpperCase':
    case 'trim':
    case 'toString':
      return text[method]();
    case 'length':
      return text.length;
    case 'isEmpty':
      return text === '';
    case 'charAt':
      return text.charAt(Number(a));
    case 'substring':
      return text.substring(Number(a), b === undefined ? undefined : Number(b));
    case 'replace':
      return text.replaceAll(String(a), () => String(b));
    case 'split':
      return /^[ ,;:]$/.test(String(a)) ? listOf(text.split(String(a))) : undefined;
    default:
      return undefined;
  }
}

function membersOf(values: Value[]): Value[] {
  return values.flatMap((value) => (isThing(value) && !value.role && value.items) || [value]);
}

/** A map answers with the same unknown value each time that it is asked for a key that was not seen put. */
function entryOf(map: Thing, key: Value): Value {
  if (map.get(identityOf(key)) === undefined) map.set(identityOf(key), new Thing());
  return map.get(identityOf(key)) ?? null;
}

function onCollection(receiver: Thing, method: string, values: Value[]): Value | undefined {
  const [first = null, second = null] = values;
  switch (method) {
    case 'add':
    case 'addElement':
    case 'addAll':
      for (const item of method === 'addAll' ? membersOf(values) : values.slice(-1)) receiver.add(item);
      return new Thing();
    case 'put':
      receiver.set(identityOf(first), second);
      receiver.add(second);
      return new Thing();
    case 'get':
    case 'elementAt':
    case 'getItem':
      return (
        receiver.get(identityOf(first)) ??
        (typeof first === 'number' ? itemAt(receiver, first) : entryOf(receiver, first))
      );
    case 'size':
    case 'countTokens':
      return receiver.items?.length || undefined;
    case 'hasNext':
    case 'hasMoreTokens':
    case 'hasMoreElements':
      return receiver.items && receiver.items.length > 0;
    case 'next':
    case 'nextToken':
    case 'nextElement':
      return receiver.items?.shift();
    case 'iterator':
    case 'elements':
    case 'values':
    case 'toArray':
    case 'getComponents':
    case 'getMenuComponents':
      return receiver.items?.length ? listOf(receiver.items.flat()) : undefined;
    case 'stream':
      return values.length === 0 ? receiver : first;
    case 'asList':
    case 'of':
    case 'augmentList':
      return listOf(membersOf(values));
    default:
      return undefined;
  }
}

/** What a call into Java's strings and collections gives; undefined for one that is not modelled. */
export function callStandard(receiver: Value, method: string, values: Value[]): Value | undefined {
  const [first] = values;
  if (method === 'equals') return applyOperator('==', receiver, first ?? null);
  if (typeof receiver === 'string') return onText(receiver, method, values);
  if (method === 'name' && isThing(receiver) && receiver.site?.type === 'enum_constant')
    return receiver.site.name;
  if (method === 'valueOf' || method === 'toString') {
    if (first === undefined) return new Thing({ hint: wordsOf(receiver) });
    return isThing(first) || values.length > 1 ? undefined : String(first);
  }
  return onCollection(asThing(receiver), method, values);
}

/** Fills a new `StringTokenizer`, or a collection that copies another. */
export function constructStandard(made: Thing, [first, second = ' \t\n']: Value[]): void {
  if (made.type === 'StringTokenizer' && typeof first === 'string' && typeof second === 'string') {
    const spaced = Array.from(first, (character) => (second.includes(character) ? '\0' : character));
    made.items = spaced.join('').split('\0').filter(Boolean);
  } else if (isThing(first) && first.items && !made.role) {
    made.items = [...first.items];
  }
}
