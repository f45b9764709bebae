import type { Protocol } from 'devtools-protocol';
import type { Wiring } from '../../../model/widget.ts';
import type { Address } from '../protocol/messages.ts';
import type { Link } from '../protocol/link.ts';

type Listener = Protocol.DOMDebugger.EventListener;

const PRESS = /^(click|dblclick|(mouse|pointer)(down|up))$/;

/**
 * Runs in the page, as text. A function that cannot tell which element was clicked does the same for
 * all that hold it, so only such a function is given a number. The numbers start anywhere, since
 * the events of one model come from many starts.
 */
function identify(this: (() => unknown) & { name: string }): [number, string] | undefined {
  const source = Function.prototype.toString.call(this);
  if (!/^[^(=]*\(\s*\)/.test(source) || /\b(this|arguments|event|activeElement|native code)\b/.test(source))
    return undefined;
  const key = Symbol.for('rummage.listeners');
  if (!(key in globalThis)) Object.defineProperty(globalThis, key, { value: new WeakMap() });
  const known = Reflect.get(globalThis, key) as WeakMap<object, number>;
  if (!known.has(this)) known.set(this, crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
  return [known.get(this) ?? 0, this.name];
}

/** Says which listener a button holds, where it is safe to take all that hold it for one. */
export async function wiringOf(
  link: Link,
  page: Address,
  listeners: Listener[],
): Promise<Wiring | undefined> {
  const [only, ...others] = listeners.filter(({ type }) => PRESS.test(type));
  const objectId = only?.type === 'click' && others.length === 0 ? only.handler?.objectId : undefined;
  if (objectId === undefined) return undefined;
  const reply = await link.send(page, 'Runtime.callFunctionOn', {
    objectId,
    functionDeclaration: String(identify),
    returnByValue: true,
    silent: true,
  });
  const found = reply?.result.value as ReturnType<typeof identify>;
  if (!found) return undefined;
  const [identity, name] = found;
  return { command: name || 'listener', listeners: [{ kind: 'click', type: name, identity, own: true }] };
}
