import { CALLBACK_KINDS } from '../swing.ts';
import { fragmentOf, type Fragment } from './fragment.ts';
import type { AttachedListener, Trigger } from './trigger.ts';

export interface Handler {
  triggers: Trigger[];
  /** The most telling first. Empty when no source is known. */
  fragments: Fragment[];
}

const CAN_SHARE = new Set(['button', 'menu-item', 'key']);

function isOpaque({ kind, code }: AttachedListener): boolean {
  return !code || (kind === 'action' && code.callbacks.length === 0);
}

function fragmentsOf(listener: AttachedListener, trigger: Trigger): (Fragment & { rank: number })[] {
  const rankOf = (name: string) =>
    trigger.callbacks.findIndex(
      (each) => CALLBACK_KINDS.get(each) === listener.kind && (name === '' || name === each),
    );
  const own = (listener.code?.callbacks ?? []).filter(({ name }) => rankOf(name) >= 0);
  const delegated = own.length > 0 ? listener.delegates.flatMap((code) => code.callbacks) : [];
  return [...delegated, ...own]
    .map(({ name, body }) => ({ ...fragmentOf(body, trigger), rank: rankOf(name) }))
    .filter((fragment) => fragment.statements.length > 0);
}

function behaviourOf(trigger: Trigger): { key: string | undefined; fragments: Fragment[] } {
  const parts = trigger.listeners
    .map((listener) => ({ listener, fragments: fragmentsOf(listener, trigger) }))
    .filter(({ listener, fragments }) => isOpaque(listener) || fragments.length > 0);
  const fragments = parts.flatMap((part) => part.fragments).sort((a, b) => a.rank - b.rank);
  const reads = (what: 'command' | 'source') => fragments.some((fragment) => fragment.reads.has(what));
  const needsCommand = reads('command') || trigger.listeners.some(isOpaque);
  const command = reads('command') ? trigger.command : trigger.command || trigger.label;
  if (!CAN_SHARE.has(trigger.role) || reads('source') || (needsCommand && !command))
    return { key: undefined, fragments };
  const code = parts.map((part) => [
    part.listener.kind,
    part.listener.state,
    part.fragments.map((each) => each.meaning),
  ]);
  return { key: JSON.stringify([trigger.circle, needsCommand && command, code]), fragments };
}

/**
 * Code that cannot be read may look at the event's source. It is trusted not to in one case: a menu
 * item, a button and a key with one command, unless that is only the text of a widget kept in a field.
 */
function isSafeUnread(triggers: Trigger[]): boolean {
  const unread = triggers.flatMap((trigger) => trigger.listeners.filter(isOpaque));
  if (unread.length === 0) return true;
  const isNamed = triggers.some(({ command, label }) => command && command !== label);
  return (
    new Set(triggers.map((trigger) => trigger.role)).size === triggers.length &&
    (isNamed || unread.every((listener) => listener.stock) || !triggers.some((trigger) => trigger.inField))
  );
}

/** Puts events that do the same thing together. Events that do nothing are left out. */
export function groupHandlers(triggers: Trigger[]): Handler[] {
  const live = triggers
    .map((trigger) => ({ trigger, ...behaviourOf(trigger) }))
    .filter(({ trigger, fragments }) => fragments.length > 0 || trigger.listeners.some(isOpaque));
  return [...Map.groupBy(live, (each) => each.key ?? each).values()].flatMap((group) => {
    const members = group.map((each) => each.trigger);
    return isSafeUnread(members)
      ? [{ triggers: members, fragments: group[0]?.fragments ?? [] }]
      : group.map(({ trigger, fragments }) => ({ triggers: [trigger], fragments }));
  });
}
