import type { Message } from 'dbus-native';
import { Accessible } from './accessible.ts';
import { STATE } from './protocol.ts';
import type { Dialect } from './protocol.ts';
import type { MayHaveChanged } from './redraws.ts';
import type { Registry } from './registry.ts';
import { RemoteObject } from './remote-object.ts';
import { TreePass } from './tree-pass.ts';

/** A copy of the program's accessibility tree. Signals mark what has changed, and `refresh` reads only that. */
export class AccessibleTree {
  /** The program's windows and open menus. */
  tops: Accessible[] = [];
  /** Whether the program has announced anything since the last refresh. */
  hasNews = false;
  readonly #registry: Registry;
  readonly #known = new Map<string, Accessible>();
  readonly #roots = new Map<string, Accessible>();
  /** Qt lists its pop-up menus nowhere, but does announce each as it shows. */
  readonly #announced = new Set<Accessible>();
  #handles = 0;
  #hasReshaped = false;

  constructor(registry: Registry) {
    this.#registry = registry;
    registry.onEvent = (signal) => this.#hear(signal);
  }

  /** Whether widgets may have come or gone since the last refresh, and so may still await their layout. */
  get mayHaveReshaped(): boolean {
    const roots = [...this.#roots.values()];
    return this.#hasReshaped || roots.length === 0 || roots.some(({ dialect }) => dialect !== 'gtk3');
  }

  /** `windowsChanged` says that a window has come, gone or moved. */
  async refresh(
    windowsChanged: boolean,
    hasPopups: boolean,
    redrawn: (hasMenus: boolean) => MayHaveChanged | undefined,
  ): Promise<void> {
    const moved = windowsChanged || this.#hasReshaped;
    this.#hasReshaped = this.hasNews = false;
    const [windows, popups] = await Promise.all([this.#windows(windowsChanged), this.#popups()]);
    const tops = [...windows, ...popups];
    const mayHaveChanged = redrawn(popups.length > 0);
    const adopt = (remote: RemoteObject, dialect: Dialect) => this.#accessible(remote, dialect);
    const pass = new TreePass(adopt, { survey: true, moved, hasPopups, mayHaveChanged });
    await pass.run(tops);
    if (pass.foundReshaping && !moved)
      await new TreePass(adopt, { survey: false, moved: true, hasPopups, mayHaveChanged }).run(tops);
    this.tops = tops.filter(({ extents }) => extents);
    for (const popup of popups) if (!popup.extents) this.#announced.delete(popup);
  }

  #hear({ sender = '', path = '', member = '', body: [detail, isOn, , payload] = [] }: Message): void {
    this.hasNews = true;
    const isShowing = member === 'StateChanged' && (detail === 'showing' || detail === 'visible');
    if (isShowing && isOn && this.#roots.get(sender)?.dialect === 'qt') {
      this.#announced.add(
        this.#accessible(new RemoteObject(this.#registry.connection, [sender, path]), 'qt'),
      );
    }
    const accessible = this.#known.get(sender + path);
    if (!accessible) return;
    if (detail === 'defunct' && isOn) this.#known.delete(sender + path);
    if (isShowing || (member === 'ChildrenChanged' && !accessible.hasRows)) this.#hasReshaped = true;

    if (detail === 'showing' && accessible.isMenuPart && accessible.dialect === 'gtk3')
      accessible.announcedStates = isOn ? STATE.showing : 0;

    const { stale } = accessible;
    if (detail === 'accessible-description' || detail === 'has-tooltip') return;
    if (member === 'StateChanged') stale.states = true;
    else if (member === 'BoundsChanged') accessible.hearBounds(String(payload));
    else if (member === 'ChildrenChanged') stale.children = stale.content = true;
    else if (member.startsWith('Text') && accessible.kind !== 'label') stale.content = true;
    else stale.name = stale.content = true;
  }

  async #windows(changed: boolean): Promise<Accessible[]> {
    const { applications, connection } = this.#registry;
    for (const owner of this.#roots.keys()) if (!applications.has(owner)) this.#roots.delete(owner);
    for (const [owner, reference] of applications) {
      const remote = new RemoteObject(connection, reference);
      const root = this.#roots.get(owner) ?? this.#accessible(remote, await dialectOf(remote));
      this.#roots.set(owner, root);
      if (!changed && !root.stale.children) continue;
      root.stale.children = false;
      root.children = (await remote.children()).map((child) => this.#accessible(child, root.dialect));
      for (const { stale } of root.children) stale.states = stale.children = stale.extents = true;
    }
    return [...this.#roots.values()].flatMap(({ children }) => children);
  }

  async #popups(): Promise<Accessible[]> {
    for (const shown of this.#announced)
      if ((await shown.readKind()) !== 'menu') this.#announced.delete(shown);
    return [...this.#announced];
  }

  #accessible(remote: RemoteObject, dialect: Dialect): Accessible {
    const key = remote.reference.join('');
    const accessible = this.#known.get(key) ?? new Accessible(++this.#handles, remote, dialect);
    this.#known.set(key, accessible);
    return accessible;
  }
}

/** Whatever else speaks AT-SPI does so through GTK 3's bridge. */
async function dialectOf(application: RemoteObject): Promise<Dialect> {
  const name = await application.text('Application.ToolkitName');
  return name === 'Qt' ? 'qt' : name === 'GTK' ? 'gtk4' : 'gtk3';
}
