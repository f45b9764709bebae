import { crc32 } from 'node:zlib';
import type { Effects } from '../model/test.ts';
import type { Widget } from '../model/widget.ts';
import { isEnabled } from './view.ts';
import type { View } from './view.ts';

function hasChanged(before: Widget | undefined, after: Widget | undefined): boolean {
  if (before === after || !before || !after) return false;
  return (
    before.name !== after.name ||
    before.value !== after.value ||
    before.selection !== after.selection ||
    before.style !== after.style ||
    (before.checked !== after.checked && after.role !== 'menu') ||
    before.choices?.join() !== after.choices?.join()
  );
}

export function effectsBetween(before: View, after: View): Effects {
  const [windowsBefore, windowsAfter] = [
    new Set(before.windowIds.values()),
    new Set(after.windowIds.values()),
  ];
  const effects: Effects = {
    appeared: [],
    vanished: [],
    enabled: [],
    disabled: [],
    changed: [],
    opened: [...windowsAfter.difference(windowsBefore)],
    closed: [...windowsBefore.difference(windowsAfter)],
  };
  if (before === after) return effects;
  for (const [id, event] of after.events) {
    if (event.unlisted) continue;
    const earlier = before.events.get(id);
    if (!earlier) effects.appeared.push(id);
    else if (isEnabled(earlier) !== isEnabled(event))
      effects[isEnabled(event) ? 'enabled' : 'disabled'].push(id);
    if (hasChanged(earlier?.widget, event.widget)) effects.changed.push(id);
  }
  for (const [id, event] of before.events) {
    if (!event.unlisted && !after.events.has(id)) effects.vanished.push(id);
  }
  return effects;
}

/** Equal for two views that offer the same events, with the same ones enabled and ticked, in any order. */
export function stateHash({ events }: View): number {
  let hash = 0;
  for (const [id, event] of events) {
    const flags = Number(isEnabled(event)) + 2 * Number(event.widget?.checked === true);
    hash = (hash + Math.imul(hashOf(id), 2 * flags + 1)) >>> 0;
  }
  return hash;
}

const idHashes = new Map<string, number>();

function hashOf(id: string): number {
  let hash = idHashes.get(id);
  if (hash === undefined) idHashes.set(id, (hash = crc32(id)));
  return hash;
}
