import type { Rect } from '../../model/geometry.ts';
import type { Handle } from '../../model/widget.ts';
import { kindOf, STATE } from './protocol.ts';
import type { Dialect, Kind } from './protocol.ts';
import type { RemoteObject } from './remote-object.ts';

export interface Row {
  name: string;
  cell: RemoteObject | undefined;
}

/** What is known of one accessible object. */
export class Accessible {
  readonly handle: Handle;
  readonly remote: RemoteObject;
  readonly dialect: Dialect;
  /** Undefined until it has been read. */
  kind: Kind | undefined;
  states = 0;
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
  rows: Row[] = [];
  /** What a signal has put in doubt. */
  readonly stale = { states: true, name: true, children: true, extents: true, content: true };
  #announcedBounds = '';

  constructor(handle: Handle, remote: RemoteObject, dialect: Dialect) {
    this.handle = handle;
    this.remote = remote;
    this.dialect = dialect;
  }

  async readKind(): Promise<Kind> {
    return (this.kind ??= kindOf((await this.remote.role()) ?? 0));
  }

  /**
   * GTK 3 announces bounds at every layout, changed or not, and in coordinates of its own. That is also the
   * only sign of a child that was packed into a box or attached to a grid.
   */
  hearBounds(bounds: string): void {
    this.stale.children ||= this.kind === 'container' || this.kind === 'panel' || this.kind === 'toolbar';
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
