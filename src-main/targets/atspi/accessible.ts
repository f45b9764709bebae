import type { Rect } from '../../model/geometry.ts';
import type { Handle } from '../../model/widget.ts';
import { kindOf, STATE } from './protocol.ts';
import type { Dialect, Kind } from './protocol.ts';
import type { RemoteObject } from './remote-object.ts';

/** Within its dialog, it lies in two boxes. */
const FILE_CHOOSER_DEPTH = 3;

const ARRANGERS = new Set<Kind | undefined>(['container', 'panel', 'toolbar']);

export interface Row {
  name: string;
  cell: RemoteObject | undefined;
}

export interface Header extends Row {
  height: number;
}

/** What is known of one accessible object. */
export class Accessible {
  readonly handle: Handle;
  readonly remote: RemoteObject;
  readonly dialect: Dialect;
  /** Undefined until it has been read. */
  kind: Kind | undefined;
  states = 0;
  /** GTK 2 announces that a menu's item is showing, but denies it when asked. */
  announcedStates = 0;
  name = '';
  /** What else it may be called by: its label, its description and its placeholder. Read once. */
  aliases: { label: string; description: string; placeholder: string } | undefined;
  /** In the toolkit's own coordinates. Absent while it is not laid out. */
  extents: Rect | undefined;
  /** GTK 3 gives no extents for what is scrolled out of view. */
  isScrolledAway = false;
  children: Accessible[] = [];
  value: string | undefined;
  selection: string | undefined;
  /** Its first `MAX_CHOICES`. */
  rows: Row[] = [];
  rowCount = 0;
  columnCount = 0;
  cells: string[] = [];
  /** Those of its columns' headers that show. */
  headers: Header[] = [];
  /** What a signal has put in doubt. */
  readonly stale = { states: true, name: true, children: true, extents: true, content: true };
  #announcedBounds = '';

  constructor(handle: Handle, remote: RemoteObject, dialect: Dialect) {
    this.handle = handle;
    this.remote = remote;
    this.dialect = dialect;
  }

  async readKind(depth?: number): Promise<Kind> {
    return (this.kind ??= await this.#trueKind(kindOf((await this.remote.role()) ?? 0), depth));
  }

  /** GTK 4's file chooser has the role of any container, and GTK 3 calls a flow box a table. */
  async #trueKind(kind: Kind, depth: number | undefined): Promise<Kind> {
    const { dialect, remote } = this;
    if (dialect === 'gtk4' && depth === FILE_CHOOSER_DEPTH && (await remote.hasAction('item.visit')))
      return 'file-chooser';
    return dialect === 'gtk3' && kind === 'table' && !(await remote.offers('Table')) ? 'container' : kind;
  }

  /**
   * GTK 3 announces bounds at every layout, changed or not, and in coordinates of its own. That is also the only
   * sign of a child packed into a box or a grid, of a combo box's new choices, and of a change to a tab.
   */
  hearBounds(bounds: string): void {
    if (ARRANGERS.has(this.kind)) this.stale.children = true;
    if (this.kind === 'combo-box') this.stale.name = true;
    for (const { kind, stale } of this.children) {
      if (kind === 'tab') stale.states = stale.name = stale.extents = true;
      else if (kind === 'menu' && this.kind === 'combo-box') stale.children = true;
    }
    this.stale.extents ||= bounds !== this.#announcedBounds;
    this.#announcedBounds = bounds;
  }

  forgetExtents(): void {
    this.extents = undefined;
    this.stale.extents = true;
  }

  async readExtents(): Promise<void> {
    this.stale.extents = false;
    this.extents = await this.remote.extents(this.dialect);
  }

  is(state: keyof typeof STATE): boolean {
    return (this.states & STATE[state]) !== 0;
  }

  get isLaidOut(): boolean {
    return this.extents !== undefined || this.isScrolledAway;
  }

  get isMenuPart(): boolean {
    return this.kind === 'menu' || this.kind === 'menu-item' || this.kind === 'check-menu-item';
  }

  /** The list of a combo box: a menu in GTK 3, a list view in Qt. */
  get dropDown(): Accessible | undefined {
    return this.kind === 'combo-box'
      ? this.children.find(({ kind }) => kind === 'menu' || kind === 'list')
      : undefined;
  }

  /** Whether its rows are read through the table interface. GTK 4 makes its rows of ordinary widgets. */
  get hasRows(): boolean {
    const { kind, dialect } = this;
    return (
      dialect !== 'gtk4' && (kind === 'table' || kind === 'tree' || (kind === 'list' && dialect === 'qt'))
    );
  }

  /** The first object at or below this one, parents first, that passes the test. */
  find(test: (accessible: Accessible) => boolean): Accessible | undefined {
    if (test(this)) return this;
    for (const child of this.children) {
      const found = child.find(test);
      if (found) return found;
    }
    return undefined;
  }
}
