import { isDeepStrictEqual } from 'node:util';
import { eventMask } from 'x11';
import type { Rect } from '../model/geometry.ts';
import type { XConnection } from './x-connection.ts';

/** A window that the window manager looks after. */
export interface ManagedWindow {
  id: number;
  title: string;
  /** What the program draws. */
  content: Rect;
  /** With the window manager's frame. */
  frame: Rect;
  kind: 'frame' | 'dialog' | 'bare';
  modal: boolean;
  /** The window that a dialog belongs to. */
  owner: number | undefined;
  active: boolean;
}

export interface Layout {
  /** From the bottom of the stack to the top. */
  windows: ManagedWindow[];
  /** Menus and drop-downs, which bypass the window manager. Tool tips are left out. */
  popups: Rect[];
}

const VIEWABLE = 2;
const INPUT_OUTPUT = 1;

/** The windows on an X display, as its server and window manager report them. */
export class WindowStack {
  readonly #connection: XConnection;
  #layout: Layout | undefined;
  #hasChanged = true;
  #areListsStale = true;
  #lists: number[][] = [];

  constructor(connection: XConnection) {
    this.#connection = connection;
    const { client, root } = connection;
    client.ChangeWindowAttributes(root, {
      eventMask: eventMask.SubstructureNotify | eventMask.PropertyChange,
    });
    client.on('event', ({ name }: { name: string }) => {
      // The window manager rewrites its lists at every click, mostly to what they were.
      if (name === 'PropertyNotify') this.#areListsStale = true;
      else if (name !== 'ClientMessage') this.#hasChanged = true;
    });
  }

  /** Whether a window has come, gone or moved since the last `read`. */
  get hasChanged(): boolean {
    return this.#hasChanged;
  }

  /** The same object as last time if nothing has changed. */
  async read(): Promise<Layout> {
    const { root } = this.#connection;
    const listsBefore = this.#lists;
    if (this.#areListsStale) {
      this.#areListsStale = false;
      this.#lists = await Promise.all(
        ['_NET_CLIENT_LIST_STACKING', '_NET_ACTIVE_WINDOW'].map((list) =>
          this.#connection.numbers(root, list),
        ),
      );
    }
    if (this.#layout && !this.#hasChanged && isDeepStrictEqual(this.#lists, listsBefore)) return this.#layout;
    this.#hasChanged = false;
    const [stack = [], [active] = []] = this.#lists;
    const tree = await this.#connection.ask<{ children: number[] }>((client, reply) =>
      client.QueryTree(root, reply),
    );
    const [windows, popups] = await Promise.all([
      Promise.all(stack.map((id) => this.#managed(id, id === active))),
      Promise.all((tree?.children ?? []).map((id) => this.#popup(id))),
    ]);
    return (this.#layout = { windows: windows.flat(), popups: popups.flat() });
  }

  async #managed(id: number, active: boolean): Promise<ManagedWindow[]> {
    const [content, title, [left = 0, right = 0, top = 0, bottom = 0], [owner], ...flags] = await Promise.all(
      [
        this.#placeOf(id),
        this.#titleOf(id),
        this.#connection.numbers(id, '_NET_FRAME_EXTENTS'),
        this.#connection.numbers(id, 'WM_TRANSIENT_FOR'),
        this.#has(id, '_NET_WM_STATE', 'HIDDEN'),
        this.#has(id, '_NET_WM_STATE', 'MODAL'),
        this.#has(id, '_NET_WM_WINDOW_TYPE', 'DIALOG'),
        this.#has(id, '_NET_WM_WINDOW_TYPE', 'SPLASH'),
      ],
    );
    const [hidden, modal, isDialog, isSplash] = flags;
    if (!content || hidden) return [];
    const { x, y, width, height } = content;
    const frame = { x: x - left, y: y - top, width: width + left + right, height: height + top + bottom };
    const kind = isSplash ? 'bare' : isDialog || modal || owner ? 'dialog' : 'frame';
    return [{ id, title, content, frame, kind, modal, owner, active }];
  }

  /** Xt and other old toolkits set only the older property. */
  async #titleOf(id: number): Promise<string> {
    const title = await this.#connection.property(id, '_NET_WM_NAME');
    return title.toString() || (await this.#connection.property(id, 'WM_NAME')).toString('latin1');
  }

  async #popup(id: number): Promise<Rect[]> {
    const found = await this.#connection.ask<{ mapState: number; overrideRedirect: number; klass: number }>(
      (client, reply) => client.GetWindowAttributes(id, reply),
    );
    if (found?.mapState !== VIEWABLE || !found.overrideRedirect || found.klass !== INPUT_OUTPUT) return [];
    const [place, isToolTip] = await Promise.all([
      this.#placeOf(id),
      this.#has(id, '_NET_WM_WINDOW_TYPE', 'TOOLTIP'),
    ]);
    // Toolkits and window managers keep small helper windows off the screen.
    return place && !isToolTip && place.x + place.width > 0 ? [place] : [];
  }

  async #placeOf(id: number): Promise<Rect | undefined> {
    const { root } = this.#connection;
    const [size, corner] = await Promise.all([
      this.#connection.ask<{ width: number; height: number }>((client, reply) =>
        client.GetGeometry(id, reply),
      ),
      this.#connection.ask<{ destX: number; destY: number }>((client, reply) =>
        client.TranslateCoordinates(id, root, 0, 0, reply),
      ),
    ]);
    return size && corner && { x: corner.destX, y: corner.destY, width: size.width, height: size.height };
  }

  async #has(id: number, property: string, flag: string): Promise<boolean> {
    const [atoms, atom] = await Promise.all([
      this.#connection.numbers(id, property),
      this.#connection.atom(`${property}_${flag}`),
    ]);
    return atoms.includes(atom);
  }
}
