import type { Point, Rect } from '../../model/geometry.ts';
import { COLUMN_HEADERS, descendants } from '../../model/widget.ts';
import type { Handle, Widget } from '../../model/widget.ts';
import type { Accessible } from './accessible.ts';
import { controlOf, workAreaOf } from './control-of.ts';
import type { Details } from './control-of.ts';
import { dividerOf } from './divider-of.ts';
import { onScreen } from './place.ts';
import type { Place, Surroundings } from './place.ts';
import { innerWords, ownName } from './widget-name.ts';

/** By how many pixels a popover's window may be taller than the popover. */
const POPOVER_MARGIN = 12;
const RESIZING_CONTROLS = ['Minimize', 'Maximize', 'Restore'];

/** Turns accessible objects into widgets, for one look at the screen. */
export class WidgetBuilder {
  readonly places = new Map<Handle, Place>();
  /** Every object that is accounted for, so that an open menu is not also taken for a context menu. */
  readonly claimed = new Set<Accessible>();
  readonly #isPopupOpen: boolean;
  readonly #unclaimedPopups: Set<Rect>;

  /** `popups` are the pop-up windows that the display shows. */
  constructor(popups: Rect[]) {
    this.#isPopupOpen = popups.length > 0;
    this.#unclaimedPopups = new Set(popups);
  }

  contentsOf(window: Accessible, offset: Point): Widget[] {
    const around = { ancestors: [], offset };
    // In Qt, any widget can be a window by itself.
    const isLoneWidget = window.dialect === 'qt' && window.children.length === 0;
    return isLoneWidget ? this.#build(window, [], around) : this.#childrenOf(window, around);
  }

  popup(accessible: Accessible, offset: Point): Widget {
    const around = { ancestors: [], offset };
    // A pop-up that opens from another is one with it: both close together.
    const children = this.#childrenOf(accessible, around).flatMap((child) =>
      child.role === 'popup' ? child.children : child,
    );
    return this.#widget(accessible, around, { role: 'popup', name: '', children });
  }

  #childrenOf(parent: Accessible, around: Surroundings): Widget[] {
    // A tab's extents are those of its label, and a menu's those of its title.
    const clips = parent.kind !== 'tab' && !parent.isMenuPart;
    const inside = clips ? { ...around, ancestors: [...around.ancestors, parent] } : around;
    const { children } = parent;
    // Closing is a gesture of its own, and a minimised window could not be brought back.
    const isTitleBar = children.some(
      ({ kind, name }) => kind === 'button' && RESIZING_CONTROLS.includes(name),
    );
    return children
      .filter(({ name }) => !isTitleBar || ![...RESIZING_CONTROLS, 'Close'].includes(name))
      .flatMap((child) => this.#build(child, children, inside));
  }

  #build(accessible: Accessible, siblings: Accessible[], around: Surroundings): Widget[] {
    const popoverOffset = this.#popoverOffset(accessible, around);
    if (popoverOffset) return [this.popup(accessible, popoverOffset)];
    if (accessible.isMenuPart) return this.#menuPart(accessible, siblings, around);
    if (accessible.kind === 'tab') return this.#tab(accessible, around);
    if (!accessible.isLaidOut || accessible.kind === 'scroll-bar') return [];
    const control = controlOf(accessible, siblings, this.#isPopupOpen);
    const widgets = control
      ? this.#control(accessible, around, control)
      : this.#container(accessible, around);
    return [...widgets, ...this.#partsOf(accessible, around)];
  }

  /** A table's row of headers and a split pane's divider are widgets, though they are no objects. */
  #partsOf(accessible: Accessible, around: Surroundings): Widget[] {
    const part = (only: Place['only'], area: Rect, details: Details): Widget[] => {
      const handle = -accessible.handle;
      this.places.set(handle, { accessible, only, ...around });
      const enabled = accessible.is('sensitive');
      return [
        { handle, type: details.role, bounds: onScreen(area, around), enabled, children: [], ...details },
      ];
    };
    const { headers, extents } = accessible;
    const divider = dividerOf(accessible);
    if (divider) return part('divider', divider, { role: 'divider', name: '' });
    if (!headers[0] || !extents) return [];
    const choices = headers.map(({ name }) => name);
    const area = { ...extents, height: headers[0].height };
    return part('headers', area, { role: 'list', name: COLUMN_HEADERS, choices, draggable: true });
  }

  #control(accessible: Accessible, around: Surroundings, details: Details): Widget[] {
    const { dropDown, dialect } = accessible;
    for (const part of dropDown ? [dropDown, ...dropDown.children] : []) this.claimed.add(part);
    // GTK 4 hangs a popover inside the button or item that opens it.
    const popups =
      dialect === 'gtk4' ? this.#childrenOf(accessible, around).filter(({ role }) => role === 'popup') : [];
    const name = /menu$/i.test(details.name) ? `${details.name} items` : `${details.name} menu`.trim();
    return [this.#widget(accessible, around, details), ...popups.map((popup) => ({ ...popup, name }))];
  }

  #container(accessible: Accessible, around: Surroundings): Widget[] {
    const { kind, dialect } = accessible;
    const children = this.#childrenOf(accessible, around);
    const as = (details: Details) => [this.#widget(accessible, around, details)];
    if (kind === 'toolbar') return as({ role: kind, name: '', children });
    if (kind === 'row') {
      const name = ownName(accessible) || innerWords(accessible);
      const hasControls = descendants({ children }).some(({ role }) => role !== 'label' && role !== 'group');
      return as(hasControls ? { role: 'group', name, children } : { role: 'button', name });
    }
    const name = kind === 'panel' && dialect !== 'gtk4' ? ownName(accessible) : '';
    if (name !== '' && children.length > 0) return as({ role: 'group', name, children });
    const workArea = workAreaOf(accessible);
    return workArea ? as({ ...workArea, children }) : children;
  }

  /** Only GTK 3 has a page inside its tab. */
  #tab(accessible: Accessible, around: Surroundings): Widget[] {
    const { dialect } = accessible;
    const page = dialect === 'gtk3' ? this.#childrenOf(accessible, around) : [];
    if (!accessible.isLaidOut) return page;
    const name = ownName(accessible) || innerWords(accessible);
    const checked = accessible.is('selected') || (dialect === 'qt' && accessible.is('focused'));
    // A page of one widget is a document. Its tab's name comes and goes, so it must not scope the ids.
    const isDocument =
      page.filter(({ role, name }) => role !== 'label' && role !== 'divider' && name !== COLUMN_HEADERS)
        .length === 1;
    const tab = this.#widget(accessible, around, {
      role: 'tab',
      name,
      checked,
      children: isDocument ? [] : page,
    });
    return isDocument ? [tab, ...page] : [tab];
  }

  #menuPart(accessible: Accessible, siblings: Accessible[], around: Surroundings): Widget[] {
    const { kind, dialect } = accessible;
    if (kind === 'menu' && dialect !== 'gtk3')
      return dialect === 'gtk4' ? this.#childrenOf(accessible, around) : [];
    const name = ownName(accessible) || innerWords(accessible);
    // To Qt, all items of a closed menu are invisible, so a hidden item stands out only in an open one.
    const isThere =
      accessible.is('visible') ||
      (dialect === 'qt' && (around.isInClosedMenu === true || !siblings.some(({ extents }) => extents)));
    if (name === '' || !isThere) return [];

    // Qt hangs a pop-up below the item, where GTK 3 has the items themselves.
    const holder = dialect === 'qt' ? accessible.children[0] : kind === 'menu' ? accessible : undefined;
    if (!holder) {
      const checked = accessible.is('checked') || (kind === 'check-menu-item' ? false : undefined);
      return this.#control(accessible, around, { role: 'menu-item', name, checked });
    }
    this.claimed.add(holder);
    // One action of Qt's may be in several menus, and says that it shows when any of them is open.
    const isInClosedMenu = dialect === 'qt' && !holder.extents;
    const children = this.#childrenOf(holder, { ...around, ancestors: [], isInClosedMenu });
    const checked = !isInClosedMenu && children.some(({ bounds }) => bounds);
    return [this.#widget(accessible, around, { role: 'menu', name, checked, children })];
  }

  /**
   * A GTK 3 popover is a modal panel within its window. One of GTK 4 is a window of its own, and reports
   * the wrong place for itself and all within it, but the right size.
   */
  #popoverOffset(accessible: Accessible, around: Surroundings): Point | undefined {
    const { extents, dialect, kind } = accessible;
    if (!extents || dialect === 'qt') return undefined;
    if (dialect === 'gtk3') return kind === 'panel' && accessible.is('modal') ? around.offset : undefined;
    const window = this.#unclaimedPopups
      .values()
      .find(
        ({ width, height }) => width === extents.width && Math.abs(height - extents.height) <= POPOVER_MARGIN,
      );
    if (!window) return undefined;
    this.#unclaimedPopups.delete(window);
    return { x: window.x - extents.x, y: window.y - extents.y + ((window.height - extents.height) >> 1) };
  }

  #widget(accessible: Accessible, around: Surroundings, details: Details): Widget {
    const { handle, extents, kind = '' } = accessible;
    this.places.set(handle, { accessible, ...around });
    this.claimed.add(accessible);
    return {
      handle,
      type: kind,
      bounds: extents && onScreen(extents, around),
      enabled: accessible.is('sensitive'),
      focused: accessible.is('focused') || (accessible.isMenuPart && accessible.is('selected')),
      children: [],
      ...details,
    };
  }
}
