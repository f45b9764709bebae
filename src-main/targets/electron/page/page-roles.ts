import type { Role, Widget } from '../../../model/widget.ts';
import { findAll } from './page-node.ts';
import type { PageNode } from './page-node.ts';

const CONTROLS: Partial<Record<string, Role>> = {
  button: 'button',
  link: 'button',
  DisclosureTriangle: 'button',
  DisclosureTriangleGrouped: 'button',
  checkbox: 'check-box',
  switch: 'check-box',
  menuitemcheckbox: 'check-box',
  radio: 'radio',
  menuitemradio: 'radio',
  menuitem: 'menu-item',
  tab: 'tab',
  slider: 'slider',
  spinbutton: 'spinner',
  Date: 'spinner',
  DateTime: 'spinner',
  InputTime: 'spinner',
  listbox: 'list',
  tree: 'tree',
  grid: 'table',
  treegrid: 'table',
};

/** The role of the choices in each kind of list. */
export const CHOICES: Partial<Record<Role, string>> = {
  'combo-box': 'option',
  list: 'option',
  tree: 'treeitem',
  table: 'row',
};

/** These give their names to the ids of what they hold. */
export const SCOPES =
  /^(toolbar|group|radiogroup|navigation|region|form|tabpanel|dialog|alertdialog|Iframe)$/;

/** The role of a node that says what it is. */
export function declaredRole({ role, properties, dom }: PageNode): Role | undefined {
  if (role === '' || role === 'StaticText') return undefined;
  if (dom.tag === 'select' && role === 'combobox') return 'combo-box';
  if (role === 'button' && 'pressed' in properties) return 'check-box';
  const takesText = /^(text|search)box$/.test(role) || (properties.editable && properties.focusable);
  if (CONTROLS[role] ?? !takesText) return CONTROLS[role] ?? (role === 'combobox' ? 'button' : undefined);
  return properties.multiline || properties.editable === 'richtext' ? 'text-area' : 'text-field';
}

/** The role of a node that only its listeners or its looks give away. It holds no other widgets. */
export function impliedRole({ dom, listens, role }: PageNode): Role | undefined {
  if (/^(#.*|html|body|label)$/.test(dom.tag) || role === 'RootWebArea') return undefined;
  const hears = (types: RegExp) => listens.some((type) => types.test(type));
  if (/^(col|row|ew|ns)-resize$/.test(dom.cursor ?? '') && dom.parent?.cursor !== dom.cursor)
    return 'divider';
  if (dom.tag === 'canvas' || hears(/^(dblclick|(mouse|pointer)(down|up))$/)) return 'canvas';
  // Frameworks listen at the root, so that only the cursor tells what they make clickable.
  if (hears(/^click$/) || (dom.cursor === 'pointer' && dom.parent?.cursor !== 'pointer')) return 'button';
  return hears(/^drop$/) || dom.attribute('draggable') === 'true' ? 'canvas' : undefined;
}

/** The cells of a grid's row. A row of headers has none. */
export function cellsOf(row: PageNode): PageNode[] {
  return findAll(row, ({ role }) => /^(gridcell|cell|rowheader)$/.test(role));
}

/** Which of the rarer uses of the mouse a widget, or one of its choices, may react to. */
export function mouseUseOf(node: PageNode, choices: PageNode[]): Partial<Widget> {
  const nodes = [node, ...choices];
  const hears = (types: RegExp) => nodes.some(({ listens }) => listens.some((type) => types.test(type)));
  const draggable = nodes.some(({ dom }) => dom.attribute('draggable') === 'true');
  return {
    ...(draggable && { draggable }),
    // Frameworks listen at the root, and mostly let items be dropped among others like them.
    ...((hears(/^drop$/) || draggable) && { takesDrops: true }),
    ...((hears(/^wheel$/) || node.dom.tag === 'canvas') && { takesWheel: true }),
    ...(hears(/^(mouse|pointer)(enter|over)$/) && { takesHover: true }),
  };
}
