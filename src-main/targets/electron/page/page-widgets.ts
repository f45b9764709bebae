import type { Rect } from '../../../model/geometry.ts';
import { COLUMN_HEADERS, descendants, firstColumns, MAX_CHOICES } from '../../../model/widget.ts';
import type { Handle, Role, Widget } from '../../../model/widget.ts';
import { lineage } from './dom-snapshot.ts';
import type { DomNode } from './dom-snapshot.ts';
import { findAll, wordsOf } from './page-node.ts';
import type { PageNode } from './page-node.ts';
import { cellsOf, CHOICES, declaredRole, impliedRole, mouseUseOf, SCOPES } from './page-roles.ts';

/** A long document is no more telling than its beginning. */
const MOST_LABELS = 150;
const LONGEST_VALUE = 2000;
/** Anything smaller is there for screen readers only. */
const SMALLEST_PIXELS = 4;
/** Chromium's drop-down shows no more without scrolling. */
export const DROP_DOWN_ROWS = 20;
const TAKES_TEXT = new Set<Role>(['text-field', 'text-area', 'spinner']);

/** What aiming at a widget needs. */
export interface Mark {
  node: PageNode;
  /** The element that shows it: a styled check box or a code editor hides its own. */
  surface: DomNode;
  choices: PageNode[];
}

export interface Surroundings {
  handleOf(node: DomNode): Handle;
  /** The widgets of the frames that run in other processes, by their owners. */
  remote: Map<number, Widget[]>;
  /** The menus and drop-downs that are open. */
  opened: Set<PageNode>;
}

function isRoomy(bounds: Rect | undefined): boolean {
  return bounds !== undefined && Math.min(bounds.width, bounds.height) >= SMALLEST_PIXELS;
}

function isControl({ role }: Widget): boolean {
  return role !== 'label' && role !== 'group';
}

export function hasControls(children: Widget[]): boolean {
  return descendants({ children }).some(isControl);
}

function programmersName({ dom }: PageNode): string {
  const [className] = dom.attribute('class')?.match(/\S+/) ?? [];
  // Generated names differ from one start to the next.
  return (
    [dom.attribute('title'), dom.attribute('name'), dom.attribute('id'), className].find(
      (name) => name && !/\d|:/.test(name),
    ) ?? ''
  );
}

function contentsOf({ properties }: PageNode, choices: PageNode[]): Partial<Widget> {
  const names = choices.slice(0, MAX_CHOICES).map(wordsOf);
  const rows = choices
    .filter(({ role }) => role === 'row')
    .map(cellsOf)
    .filter(({ length }) => length > 0);
  const columnCount = rows[0]?.length;
  if (columnCount === undefined) return { choices: names, rowCount: choices.length };
  const editableColumns = properties.readonly ? [] : firstColumns(columnCount);
  return { choices: names, rowCount: rows.length, columnCount, editableColumns };
}

/** Turns one reading of a page into widgets. */
export class PageWidgets {
  readonly marks = new Map<Handle, Mark>();
  /** The modal dialogs that the page draws itself, each as a group. */
  readonly dialogs: Widget[] = [];
  readonly popups: Widget[] = [];
  readonly #surroundings: Surroundings;
  readonly #openTabs: Widget[] = [];
  #labels = 0;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  of(nodes: PageNode[]): Widget[] {
    return nodes.flatMap((node) => this.#visit(node));
  }

  #visit(node: PageNode): Widget[] {
    const { role, name, properties, dom } = node;
    if (role === 'StaticText') {
      const isShown = name !== '' && dom.bounds && this.#labels++ < MOST_LABELS;
      return isShown ? [{ ...this.#widget(node, 'label'), value: name.slice(0, LONGEST_VALUE) }] : [];
    }
    if (this.#surroundings.opened.has(node)) {
      this.popups.push({ ...this.#widget(node, 'popup'), children: this.#itemsOf(node) });
      return [];
    }
    const declared = declaredRole(node);
    const control = declared && this.#control(node, declared);
    if (control?.role === 'tab' && control.checked) this.#openTabs.push(control);
    if (control) return control.role === 'table' ? [control, ...this.#headersOf(node)] : [control];

    const tab = role === 'tabpanel' ? this.#openTabs.findLast((each) => each.name === name) : undefined;
    const children = (dom.bounds && this.#surroundings.remote.get(dom.id)) ?? this.of(node.children);
    if (tab) tab.children = children;
    else if (role.endsWith('dialog') && properties.modal) this.#addDialog(node, children);
    else return this.#container(node, children);
    return [];
  }

  #headersOf(grid: PageNode): Widget[] {
    const isHeader = ({ role }: PageNode) => role === 'columnheader';
    const [row] = findAll(grid, ({ children }) => children.some(isHeader));
    if (!row) return [];
    const choices = row.children.filter(isHeader);
    const list = this.#widget(row, 'list', { surface: row.dom, choices });
    return [{ ...list, name: COLUMN_HEADERS, choices: choices.map(wordsOf), takesDrops: false }];
  }

  /** With no button to leave by, as in a command palette, the way out is Escape, as from a menu. */
  #addDialog(node: PageNode, children: Widget[]): void {
    const hasButton = descendants({ children }).some(({ role }) => role === 'button');
    if (hasButton) this.dialogs.push({ ...this.#widget(node, 'group'), children });
    else if (hasControls(children)) this.popups.push({ ...this.#widget(node, 'popup'), children });
  }

  #container(node: PageNode, children: Widget[]): Widget[] {
    const { role, name, dom, listens } = node;
    const implied = isRoomy(dom.bounds) && impliedRole(node);
    if (implied && !hasControls(children)) return [this.#control(node, implied) ?? []].flat();
    if (role === 'toolbar') return [{ ...this.#widget(node, role), children }];
    if (SCOPES.test(role) && name !== '') return [{ ...this.#widget(node, 'group'), children }];
    return listens.includes('contextmenu')
      ? [{ ...this.#widget(node, 'group'), name: '', children }]
      : children;
  }

  /** A drop-down that the page draws closes at the first click, like a menu. */
  #itemsOf(popup: PageNode): Widget[] {
    if (popup.role === 'menu') return this.of(popup.children);
    const options = findAll(popup, ({ role }) => role === 'option').slice(0, DROP_DOWN_ROWS);
    return options.flatMap((option) => this.#control(option, 'menu-item') ?? []);
  }

  #control(node: PageNode, role: Role): Widget | undefined {
    const { properties, dom, value } = node;
    const mayHide = role === 'text-area' || dom.tag === 'input';
    const surface = mayHide && dom.bounds ? lineage(dom).find(({ bounds }) => isRoomy(bounds)) : dom;
    if (!surface || !isRoomy(surface.bounds)) return undefined;
    const choices = findAll(node, (each) => each.role === CHOICES[role]).slice(
      0,
      role === 'combo-box' ? DROP_DOWN_ROWS : undefined,
    );
    // A list of other things than options is only a container.
    if (CHOICES[role] && choices.length === 0) return undefined;

    const widget = this.#widget(node, role, { surface, choices });
    const isText = TAKES_TEXT.has(role);
    widget.name ||=
      (isText || choices.length > 0 || role === 'canvas' ? '' : wordsOf(node)) || programmersName(node);
    if (isText)
      return { ...widget, value: value?.slice(0, LONGEST_VALUE) ?? '', editable: !properties.readonly };
    if (role === 'canvas') return { ...widget, editable: properties.focusable === true };
    if (role === 'slider') return { ...widget, value };
    if (choices.length > 0) {
      const selected = choices.find((choice) => choice.properties.selected);
      const checked = role === 'combo-box' ? properties.expanded === true : undefined;
      return { ...widget, ...contentsOf(node, choices), value: selected && wordsOf(selected), checked };
    }
    const state = properties.checked ?? properties.pressed ?? properties.selected;
    return state === undefined ? widget : { ...widget, checked: state === true || state === 'true' };
  }

  #widget(
    node: PageNode,
    role: Role,
    { surface, choices }: Omit<Mark, 'node'> = { surface: node.dom, choices: [] },
  ): Widget {
    const { name, properties, dom, listens } = node;
    const handle = this.#surroundings.handleOf(dom);
    this.marks.set(handle, { node, surface, choices });
    return {
      handle,
      role,
      name,
      type: dom.tag,
      bounds: surface.bounds,
      enabled: !properties.disabled,
      ...(properties.focused === true && { focused: true }),
      ...(listens.includes('contextmenu') && { contextMenu: true }),
      ...mouseUseOf(node, choices),
      children: [],
    };
  }
}
