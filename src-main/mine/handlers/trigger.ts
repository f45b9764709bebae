import type { ListenerCode } from '../listeners/listener-code.ts';
import type { MinedListener } from '../wiring/mined-widget.ts';
import type { EventFacts } from './fragment.ts';

export interface AttachedListener {
  kind: string;
  /** Absent when its source is not known. */
  code?: ListenerCode;
  delegates: ListenerCode[];
  /** Equal for listeners that act alike if their code does. */
  state: string;
  /** Whether it is known to be the toolkit's. */
  stock: boolean;
}

/** An event with its listeners, whether read from the source or seen in the running program. */
export interface Trigger extends EventFacts {
  event: string;
  /** Only `button`, `menu-item` and `key` events can share a handler: other widgets have a state of their own. */
  role: string;
  /** Events of different circles never share a handler. */
  circle: string;
  /** Whether a field holds its widget, so that a listener could pick it out. */
  inField: boolean;
  /** The ids of the variables through which a condition can read its widget. */
  readThrough: string[];
  listeners: AttachedListener[];
  /** The listener methods that it calls, the most telling first. */
  callbacks: string[];
}

export function attach(
  { kind, state, stock, code, delegates }: MinedListener,
  codes: ListenerCode[],
): AttachedListener {
  return {
    kind,
    state,
    stock,
    code: codes[code ?? -1],
    delegates: delegates.flatMap((each) => codes[each] ?? []),
  };
}
