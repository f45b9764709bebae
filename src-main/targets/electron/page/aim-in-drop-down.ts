import type { Layout } from '../../../desktop/window-stack.ts';
import type { Aim } from '../../target.ts';
import { findAll } from './page-node.ts';
import { DROP_DOWN_ROWS } from './page-widgets.ts';
import type { Mark } from './page-widgets.ts';

/** The list of an open `<select>` is a window of its own, with rows of one height. Headings take a row too. */
export function aimInDropDown({ node, choices }: Mark, index: number, { popups }: Layout): Aim {
  const list = popups.at(-1);
  const rows = findAll(node, ({ role }) => role === 'option' || role === 'group');
  const row = rows.findIndex((each) => each === choices[index]);
  if (!list || row < 0 || row >= DROP_DOWN_ROWS) return { obstacle: 'its list does not show that choice' };
  const height = list.height / Math.min(rows.length, DROP_DOWN_ROWS);
  return { area: { ...list, y: Math.round(list.y + row * height), height: Math.round(height) } };
}
