import type { Point, Rect } from '../../model/geometry.ts';
import { descendants, MAX_CHOICES } from '../../model/widget.ts';
import type { Handle, Role, Widget } from '../../model/widget.ts';
import type { Accessible } from './accessible.ts';
import { buttonName, fieldName, innerWords, ownName } from './widget-name.ts';

/** An empty container this large is taken for something that the program paints itself. */
const SMALLEST_CANVAS_PIXELS = 120;
const WINDOW_CONTROLS = ['Minimize', 'Maximize', 'Restore'];
const PASSIVE_ROLES: Role[] = ['group', 'label'];

/** Where a widget stands, which is what aiming at it needs. */
export interface Place {
  accessible: Accessible;
  /** Those that may clip or scroll it, outermost first. */
  ancestors: Accessible[];
  /** From the toolkit's coordinates to the screen's. */
  offset: Point;
}

export type Surroundings = Omit<Place, 'accessible'>;

export function shifted(rect: Rect, { x, y }: Point): Rect {
  return { ...rect, x: rect.x + x, y: rect.y + y };
}

/** The list that a combo box drops down: a menu in GTK 3, a list view in Qt. */
export function dropDownOf(comboBox: Accessible): Accessible | undefined {
  return comboBox.children.find(({ kind }) => kind === 'menu' || kind === 'list');
}

/** Turns accessible objects into widgets, for one look at the screen. */
export class WidgetBuilder {
  readonly places = new Map<Handle, Place>();
  /** Every object that is accounted for, so that an open menu is not also taken for a context menu. */
  readonly claimed = new Set<Accessible>();
  readonly #popups: Rect[];

  /** `popups` are the pop-up windows that the display shows. */
  constructor(popups: Rect[]) {
    this.#popups = popups;
  }

  /** In Qt, any widget can be a window by itself. */
  contentsOf(window: Accessible, around: Surroundings): Widget[] {
    const isLoneWidget = window.dialect === 'qt' && window.children.length === 0;
    return isLoneWidget ? this.build(window, [], around) : this.childrenOf(window, around);
  }

  childrenOf(parent: Accessible, around: Surroundings): Widget[] {
    // A tab's extents are those of its label, and a menu's those of its title.
    const clips = parent.kind !== 'tab' && parent.kind !== 'menu' && parent.kind !== 'menu-item';
    const inside = { ...around, ancestors: clips ? [...around.ancestors, parent] : around.ancestors };
    const { children } = parent;
    // Closing is a gesture of its own, and a minimised window could not be brought back.
    if (children.some((child) => child.kind === 'button' && WINDOW_CONTROLS.includes(child.name))) {
      return children
        .filter(({ name }) => ![...WINDOW_CONTROLS, 'Close'].includes(name))
        .flatMap((child) => this.build(child, children, inside));
    }
    return children.flatMap((child) => this.build(child, children, inside));
  }

  popup(accessible: Accessible, offset: Point): Widget {
    const around = { ancestors: [], offset };
    return this.#widget(accessible, around, 'popup', {
      name: '',
      children: this.childrenOf(accessible, around),
    });
  }

  build(accessible: Accessible, siblings: Accessible[], around: Surroundings): Widget[] {
    const { kind, extents } = accessible;
    const widget = (role: Role, details: Partial<Widget>) => [
      this.#widget(accessible, around, role, details),
    ];
    const { value, selection } = accessible;
    const isTicked = accessible.is('checked') || (accessible.dialect === 'gtk4' && accessible.is('pressed'));

    const offset = this.#popoverOffset(accessible, around);
    if (offset) return [this.popup(accessible, offset)];
    if (kind === 'menu' || kind === 'menu-item' || kind === 'check-menu-item')
      return this.#menuPart(accessible, siblings, around);
    // A notebook that hides its tabs still shows a page.
    if (!extents) return kind === 'tab' ? this.childrenOf(accessible, around) : [];
    if (accessible.hasRows) {
      const choices = accessible.rows.map(({ name }) => name);
      return widget(kind as Role, {
        name: fieldName(accessible, siblings),
        value,
        choices,
        contextMenu: true,
      });
    }
    switch (kind) {
      case 'label':
        return widget(kind, { name: accessible.name.trim() });
      case 'button':
      case 'check-box':
      case 'radio':
        return this.#button(accessible, siblings, around, kind === 'button' ? undefined : isTicked);
      case 'text': {
        const isArea = accessible.is('multiLine');
        const details = {
          name: fieldName(accessible, siblings),
          editable: accessible.is('editable'),
          value,
          selection,
        };
        return widget(isArea ? 'text-area' : 'text-field', { ...details, contextMenu: isArea });
      }
      case 'spinner':
        return widget(kind, { name: fieldName(accessible, siblings), editable: true, value });
      case 'slider':
      case 'canvas':
        return widget(kind, { name: fieldName(accessible, siblings), value, contextMenu: kind === 'canvas' });
      case 'combo-box':
        if (accessible.dialect === 'gtk4') return this.#button(accessible, siblings, around, undefined);
        return widget(kind, { name: fieldName(accessible, siblings), ...this.#comboBox(accessible) });
      case 'tab': {
        const checked =
          accessible.is('selected') || (accessible.dialect === 'qt' && accessible.is('focused'));
        const children = accessible.dialect === 'gtk3' ? this.childrenOf(accessible, around) : [];
        const name = ownName(accessible) || innerWords(accessible);
        // A page of one widget is a document. Its tab's name comes and goes, so it must not scope the ids.
        const isDocument = children.filter(({ role }) => role !== 'label').length === 1;
        return isDocument
          ? [...widget(kind, { name, checked }), ...children]
          : widget(kind, { name, checked, children });
      }
      case 'toolbar':
        return widget(kind, { name: '', children: this.childrenOf(accessible, around) });
      case 'row': {
        const children = this.childrenOf(accessible, around);
        const name = ownName(accessible) || innerWords(accessible);
        const hasControls = descendants({ children }).some(({ role }) => !PASSIVE_ROLES.includes(role));
        return hasControls ? widget('group', { name, children }) : widget('button', { name });
      }
      case 'scroll-bar':
      case 'ignored':
        return [];
      default: {
        const isPainted =
          accessible.children.length === 0 &&
          Math.min(extents.width, extents.height) >= SMALLEST_CANVAS_PIXELS;
        if (isPainted && accessible.dialect !== 'gtk3')
          return widget('canvas', { name: ownName(accessible) });
        const children = this.childrenOf(accessible, around);
        const name = kind === 'panel' && accessible.dialect !== 'gtk4' ? ownName(accessible) : '';
        return name === '' ? children : widget('group', { name, children });
      }
    }
  }

  /** A GTK 4 popover reports the wrong place for itself and all within it, but the right size. */
  #popoverOffset(accessible: Accessible, around: Surroundings): Point | undefined {
    const { extents, dialect, kind } = accessible;
    if (!extents) return undefined;
    if (dialect === 'gtk3') return kind === 'panel' && accessible.is('modal') ? around.offset : undefined;
    const surface =
      dialect === 'gtk4' &&
      this.#popups.find(({ width, height }) => width === extents.width && height === extents.height);
    const isInside = surface && around.offset.x === surface.x - extents.x;
    return surface && !isInside ? { x: surface.x - extents.x, y: surface.y - extents.y } : undefined;
  }

  #menuPart(accessible: Accessible, siblings: Accessible[], around: Surroundings): Widget[] {
    const { kind, dialect } = accessible;
    const name = ownName(accessible) || innerWords(accessible);
    if (dialect === 'gtk4' && kind === 'menu') return this.childrenOf(accessible, around);
    // Qt hangs a pop-up below the item, where GTK 3 has the items themselves.
    const holder = dialect === 'qt' ? accessible.children[0] : kind === 'menu' ? accessible : undefined;
    // To Qt, all items of a closed menu are invisible, so a hidden item stands out only in an open one.
    const isThere =
      accessible.is('visible') || (dialect === 'qt' && !siblings.some(({ extents }) => extents));
    if (name === '' || !isThere || (dialect === 'qt' && kind === 'menu')) return [];
    if (!holder) {
      const checked =
        kind === 'check-menu-item' || accessible.is('checked') ? accessible.is('checked') : undefined;
      const submenus =
        dialect === 'gtk4' ? this.childrenOf(accessible, around).filter(({ role }) => role === 'popup') : [];
      return [this.#widget(accessible, around, 'menu-item', { name, checked }), ...submenus];
    }
    this.claimed.add(holder);
    const children = this.childrenOf(holder, { ...around, ancestors: [] });
    const checked = children.some(({ bounds }) => bounds);
    return [this.#widget(accessible, around, 'menu', { name, checked, children })];
  }

  /** GTK 4 wraps the button that opens a menu in another, which has the name and holds the menu. */
  #button(
    accessible: Accessible,
    siblings: Accessible[],
    around: Surroundings,
    checked: boolean | undefined,
  ): Widget[] {
    const popups = this.childrenOf(accessible, around).filter(({ role }) => role === 'popup');
    const role = accessible.kind === 'check-box' || accessible.kind === 'radio' ? accessible.kind : 'button';
    return [
      this.#widget(accessible, around, role, { name: buttonName(accessible, siblings), checked }),
      ...popups,
    ];
  }

  #comboBox(comboBox: Accessible): Partial<Widget> {
    const list = dropDownOf(comboBox);
    const field = comboBox.find(({ kind }) => kind === 'text');
    const options = list?.hasRows ? list.rows : (list?.children ?? []);
    for (const part of list ? [list, ...list.children] : []) this.claimed.add(part);
    return {
      value: field?.value ?? comboBox.name,
      choices: options.slice(0, MAX_CHOICES).map(({ name }) => name),
      checked: list?.extents !== undefined && this.#popups.length > 0,
      editable: field !== undefined,
      focused: comboBox.find((part) => part.is('focused')) !== undefined,
    };
  }

  #widget(accessible: Accessible, around: Surroundings, role: Role, details: Partial<Widget>): Widget {
    const { handle, extents, kind = '' } = accessible;
    this.places.set(handle, { accessible, ...around });
    this.claimed.add(accessible);
    return {
      handle,
      role,
      name: '',
      type: kind,
      bounds: extents && shifted(extents, around.offset),
      enabled: accessible.is('sensitive'),
      focused: accessible.is('focused'),
      children: [],
      ...details,
    };
  }
}
