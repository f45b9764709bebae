import type { Advice } from '../model/check.ts';
import type { Role, Widget } from '../model/widget.ts';

/** A screen reader has nothing but a name to tell these by. */
const CONTROLS = new Set<Role>([
  'button',
  'check-box',
  'radio',
  'combo-box',
  'slider',
  'spinner',
  'text-field',
]);

/** What is amiss with a widget, though it is no failure. */
export function adviceOn({ role, name, unnamed, cutOff, bounds }: Widget): Advice['kind'] | undefined {
  if (!bounds) return undefined;
  if (cutOff) return 'cut-off';
  return CONTROLS.has(role) && (unnamed ?? name === '') ? 'no-name' : undefined;
}
