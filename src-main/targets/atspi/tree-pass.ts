import { intersection } from '../../model/geometry.ts';
import type { Rect } from '../../model/geometry.ts';
import type { Accessible } from './accessible.ts';
import { STATE } from './protocol.ts';
import type { Dialect, Kind } from './protocol.ts';
import { readContent } from './read-content.ts';
import type { MayHaveChanged } from './redraws.ts';
import type { RemoteObject } from './remote-object.ts';

/** A change in these reaches an object's descendants, which may not announce it. */
const INHERITED_STATES = STATE.sensitive | STATE.visible | STATE.showing;
const MAX_CHILDREN = 300;
/** A faulty tree may have no end, since a toolkit can make up new objects whenever it is asked. */
const MAX_OBJECTS = 10_000;

const CHILDLESS = new Set<Kind | undefined>([
  'ignored',
  'label',
  'slider',
  'spinner',
  'text',
  'check-menu-item',
]);
const FIELDS = new Set<Kind | undefined>([
  'text',
  'spinner',
  'slider',
  'combo-box',
  'list',
  'table',
  'tree',
  'canvas',
]);
const BUTTONS = new Set<Kind | undefined>(['button', 'check-box', 'radio']);
/** Qt changes the words of these, and of windows, without a signal. */
const RENAMED_IN_SILENCE = new Set<Kind | undefined>(['tab', 'menu-item', 'combo-box']);

export interface PassOptions {
  /** Qt and GTK 4 keep quiet about widgets that come and go, so look over what they have on screen. */
  survey: boolean;
  /** Those two do not announce moves either, so read all their extents. */
  moved: boolean;
  hasPopups: boolean;
  /** Narrows both down to a part of the screen. */
  mayHaveChanged?: MayHaveChanged | undefined;
}

interface Parent {
  kind?: Kind | undefined;
  /** A window's is 1. */
  depth: number;
  /** The part of it that its own ancestors leave visible. */
  view?: Rect | undefined;
  /** Some of it is scrolled out of view. */
  overflows: boolean;
  isLaidOut: boolean;
  /** It has changed in a way that its children inherit. */
  hasChanged: boolean;
  hasMoved: boolean;
  isInButton?: boolean | undefined;
  /** Its window, for as long as nothing on the way down has moved or changed, so that the places in it are still true. */
  steadyTop?: Accessible | undefined;
  /** It looks as it did, so it has no news of children that take no room. */
  looksSame?: boolean;
}

const DESKTOP: Parent = { depth: 0, isLaidOut: true, overflows: false, hasChanged: false, hasMoved: false };

/** One trip through the copy of the tree, which asks the program about whatever is stale. */
export class TreePass {
  /** Whether it met widgets that have come or gone, which may have moved others. */
  foundReshaping = false;
  readonly #adopt: (remote: RemoteObject, dialect: Dialect) => Accessible;
  readonly #options: PassOptions;
  /** An open menu has two parents, and a faulty tree may have a cycle. */
  readonly #visited = new Set<Accessible>();

  constructor(adopt: (remote: RemoteObject, dialect: Dialect) => Accessible, options: PassOptions) {
    this.#adopt = adopt;
    this.#options = options;
  }

  async run(tops: Accessible[]): Promise<void> {
    await Promise.all(tops.map((top) => this.#visit(top, DESKTOP)));
  }

  async #visit(accessible: Accessible, parent: Parent): Promise<void> {
    if (this.#visited.has(accessible) || this.#visited.size >= MAX_OBJECTS) return;
    this.#visited.add(accessible);
    const looksSame = this.#looksSame(accessible, parent);
    if (!looksSame) this.#doubt(accessible, parent);
    const { stale, states: statesBefore, extents: extentsBefore } = accessible;

    if (stale.states) await Promise.all([accessible.readKind(parent.depth), this.#readStates(accessible)]);
    const changed = (statesBefore ^ accessible.states) & INHERITED_STATES;
    if (changed & ~STATE.sensitive) this.foundReshaping = stale.extents = stale.name = stale.children = true;

    const { kind, isMenuPart, dialect } = accessible;
    // An open menu is a window of its own, wherever it hangs in the tree.
    const hasRoom = isMenuPart && dialect !== 'gtk4' ? accessible.is('showing') : parent.isLaidOut;
    const mayShow = hasRoom && accessible.is('visible') && kind !== 'ignored';
    if (mayShow && stale.extents) await accessible.readExtents();
    else if (!mayShow) accessible.forgetExtents();
    if (dialect === 'qt' && parent.depth === 1) {
      if (isParked(accessible, parent)) accessible.forgetExtents();
      this.foundReshaping ||= !extentsBefore !== !accessible.extents;
    }
    accessible.isScrolledAway = mayShow && dialect === 'gtk3' && !accessible.extents && parent.overflows;

    // A tab's page may show though its label does not.
    const isLaidOut = kind === 'tab' ? parent.isLaidOut : accessible.isLaidOut;
    if (!isLaidOut && !isMenuPart && parent.kind !== 'combo-box') return;
    await this.#readDetails(accessible);

    const { extents } = accessible;
    const view =
      extents && !isMenuPart && kind !== 'tab'
        ? (intersection(parent.view ?? extents, extents) ?? parent.view)
        : parent.view;
    const hasMoved = extents?.x !== extentsBefore?.x || extents?.y !== extentsBefore?.y;
    const top = parent === DESKTOP ? accessible : parent.steadyTop;
    const asParent = {
      kind,
      depth: parent.depth + 1,
      isLaidOut,
      view,
      overflows: accessible.isScrolledAway || (extents && view ? extents.height > view.height : false),
      isInButton: parent.isInButton || BUTTONS.has(kind),
      // The items of a closed submenu are the same whether or not its title shows.
      hasChanged: (parent.kind === 'menu' && dialect === 'gtk3' ? changed & ~STATE.showing : changed) !== 0,
      hasMoved,
      steadyTop: hasMoved || changed !== 0 || isMenuPart ? undefined : top,
      looksSame,
    };
    await Promise.all(accessible.children.map((child) => this.#visit(child, asParent)));
  }

  #looksSame({ extents, isMenuPart }: Accessible, { steadyTop, view, looksSame = false }: Parent): boolean {
    const { mayHaveChanged } = this.#options;
    if (!mayHaveChanged || !steadyTop || isMenuPart) return false;
    if (!extents) return looksSame;
    const seen = view && intersection(view, extents);
    const isInView = seen?.width === extents.width && seen.height === extents.height;
    return isInView && !mayHaveChanged(extents, steadyTop);
  }

  #doubt(accessible: Accessible, parent: Parent): void {
    const { stale, dialect, kind, hasRows } = accessible;
    stale.states ||= parent.hasChanged;
    stale.content ||= parent.hasChanged;
    // What a GTK 4 button is made of matters only when a popover hangs in it.
    if (parent.isInButton && !this.#options.hasPopups) return;
    stale.extents ||= parent.hasMoved;
    if (dialect === 'gtk3' || !parent.isLaidOut) return;

    const { survey, moved } = this.#options;
    stale.extents ||= moved;
    stale.children ||= survey && (moved || (!BUTTONS.has(kind) && kind !== 'menu-item'));
    if (!survey || dialect !== 'qt') return;
    stale.states = true;
    stale.name ||= RENAMED_IN_SILENCE.has(kind) || parent === DESKTOP;
    // Nor does it announce that a branch has been opened.
    stale.content ||= hasRows && (moved || (kind === 'tree' && accessible.is('focused')));
  }

  async #readStates(accessible: Accessible): Promise<void> {
    accessible.stale.states = false;
    accessible.states = (await accessible.remote.states()) | accessible.announcedStates;
  }

  /** Flags are cleared before asking, so that a signal that overtakes the answer is not lost. */
  async #readDetails(accessible: Accessible): Promise<void> {
    const { stale } = accessible;
    const { name, children, content } = stale;
    stale.name = stale.children = stale.content = false;
    if (!name && !children && !content) return;
    await Promise.all([
      name && readNames(accessible),
      children && this.#readChildren(accessible),
      content && readContent(accessible),
    ]);
  }

  async #readChildren(accessible: Accessible): Promise<void> {
    const { kind, dialect, remote } = accessible;
    // GTK 4 builds its buttons of labels, and hangs their menus among those.
    if (accessible.hasRows || CHILDLESS.has(kind) || (BUTTONS.has(kind) && dialect === 'qt')) return;
    // To GTK 3, an item with a submenu is a menu.
    if (kind === 'menu-item' && dialect === 'gtk3') return;
    const found = (await remote.children())
      .slice(0, MAX_CHILDREN)
      .map((child) => this.#adopt(child, dialect));
    const children = found.filter((child) => !child.find((below) => below === accessible));
    const isSame =
      children.length === accessible.children.length &&
      children.every((child, index) => child === accessible.children[index]);
    if (!isSame) this.foundReshaping = true;
    accessible.children = children;
  }
}

/** Qt keeps a docked panel that is behind another visible, and moves it off above and left of its window. */
function isParked({ extents }: Accessible, { view }: Parent): boolean {
  return Boolean(
    extents && view && extents.x + extents.width <= view.x && extents.y + extents.height <= view.y,
  );
}

async function readNames(accessible: Accessible): Promise<void> {
  const { remote, kind } = accessible;
  const isGtk4 = accessible.dialect === 'gtk4';
  accessible.name = await (isGtk4 && kind === 'label' ? remote.words() : remote.text('Accessible.Name'));
  if (isGtk4 && accessible.isMenuPart && kind !== 'menu') accessible.name ||= await remote.label();
  const needsAlias = FIELDS.has(kind) || (BUTTONS.has(kind) && (accessible.name === '' || isGtk4));
  if (!needsAlias || accessible.aliases) return;
  const [label, description, placeholder] = await Promise.all([
    remote.label(),
    remote.text('Accessible.Description'),
    kind === 'text' ? remote.placeholder() : '',
  ]);
  accessible.aliases = { label, description, placeholder };
}
