import type { Role } from '../../../model/widget.ts';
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
  if (dom.tag === 'canvas' || hears(/^(dblclick|(mouse|pointer)(down|up))$/)) return 'canvas';
  // Frameworks listen at the root, so that only the cursor tells what they make clickable.
  return hears(/^click$/) || (dom.cursor === 'pointer' && dom.parent?.cursor !== 'pointer')
    ? 'button'
    : undefined;
}
