import { MAIN_WINDOW, RESTART } from '../model/event.ts';
import { descendants } from '../model/widget.ts';
import type { Handle, Screen, Widget, Window } from '../model/widget.ts';
import { isSameTitle } from '../model/title.ts';
import { joinId, widgetName, windowName } from './names.ts';
import { keyOperation, operationsOf, windowOperations } from './operations.ts';
import type { Operation } from './operations.ts';
import { Translation } from './translation.ts';
import type { LiveEvent, View } from './view.ts';

/** Where a widget lies: under which name, and in which window and menus. */
type Place = Pick<LiveEvent, 'window' | 'windowId' | 'menus' | 'tabs' | 'popup'> & { scope: string };

interface Naming {
  scope: string;
  name: string;
  path: string;
}

const PAGES = new Set(['tab', 'inner-window']);
const OPENS = new Set(['menu', 'combo-box']);

/** The first few menus; later ones may come and go with the document. */
function menuBarOf(parent: Window | Widget): string {
  const names = parent.children.map((child) => (child.role === 'menu' ? child.name : menuBarOf(child)));
  return names.filter(Boolean).slice(0, 2).join();
}

/**
 * Gives ids to the widgets of one start of the program. A widget keeps the name that it had when first
 * seen, so "Undo" is still `Edit/Undo` when it reads "Undo typing", and a window outlives its title.
 */
export class Namer {
  readonly #namings = new Map<Handle, Naming>();
  /** Who has each path, by window. */
  readonly #holders = new Map<Handle, Map<string, Handle>>();
  readonly #idsByLaterTitle = new Map<string, string>();
  readonly #translation: Translation;
  #windowIds = new Map<Handle, string>();
  #view: View | undefined;

  constructor(translation = new Translation()) {
    this.#translation = translation;
  }

  /** Its handles are others, but it may start in the language that this one changed to. */
  forNextProcess(): Namer {
    return new Namer(this.#translation);
  }

  view(screen: Screen): View {
    if (this.#view?.screen === screen) return this.#view;
    const view: View = { screen, events: new Map(), windowIds: new Map(), widgets: [], open: [] };
    // From the bottom up, so that of two windows alike, the upper one's events stand.
    for (const window of screen.windows) {
      if (window.kind === 'bare' && window.children.length === 0) continue;
      const windowId = this.#windowIds.get(window.handle) ?? this.#nameWindow(window, view);
      view.windowIds.set(window, windowId);
      this.#noteTitle(window, windowId);
      if (windowId === MAIN_WINDOW) this.#translation.look(window);
      const place = {
        window,
        windowId,
        menus: [],
        tabs: [],
        scope: windowId === MAIN_WINDOW ? '' : windowId,
      };
      for (const child of window.children) this.#visit(child, place, view);
      if (window.kind === 'bare') continue;
      if (windowId === MAIN_WINDOW)
        addEvent(view, place, { gesture: 'restart', word: RESTART }).unlisted = true;
      for (const operation of windowOperations(window)) addEvent(view, place, operation);
    }
    this.#windowIds = new Map([...view.windowIds].map(([{ handle }, id]) => [handle, id]));
    this.#translation.unlistCopies(view);
    return (this.#view = view);
  }

  #nameWindow(window: Window, view: View): string {
    if (window.kind === 'frame') {
      const main = view.screen.windows.find(
        (other) => (view.windowIds.get(other) ?? this.#windowIds.get(other.handle)) === MAIN_WINDOW,
      );
      const isTwin =
        main?.type === window.type && menuBarOf(main) !== '' && menuBarOf(main) === menuBarOf(window);
      if (!main || isTwin) return MAIN_WINDOW;
    }
    const title = this.#idsByLaterTitle.get(titleKey(window)) ?? windowName(window);
    const clashes = title === MAIN_WINDOW || view.events.get(title)?.widget?.role === 'menu';
    return clashes ? `${title} window` : title;
  }

  /** A window that shows its page in its title, as in "Options: Fonts", may open on that page next time. */
  #noteTitle(window: Window, id: string): void {
    const before = this.#view?.screen.windows.find(({ handle }) => handle === window.handle);
    const isRetitled = before && before.title !== window.title;
    if (isRetitled && id !== MAIN_WINDOW) this.#idsByLaterTitle.set(titleKey(window), id);
  }

  #visit(widget: Widget, place: Place, view: View): void {
    const isNamed = widget.role !== 'group' || widget.name !== '';
    const naming = isNamed ? this.#name(widget, place) : { name: '', path: place.scope };
    if (isNamed) view.widgets.push({ path: naming.path, widget, window: place.window });
    if (widget.role === 'popup' || (widget.checked && OPENS.has(widget.role))) view.open.push(widget);

    const [first] = operationsOf(widget).map((operation) =>
      addEvent(view, place, operation, { widget, ...naming }),
    );
    for (const binding of widget.keys ?? []) {
      const scope = place.windowId === MAIN_WINDOW ? '' : place.windowId;
      if (binding.scope === 'window')
        addEvent(view, { ...place, scope }, keyOperation(binding)).unlisted = binding.unlisted;
    }
    if (widget.children.length === 0) return;
    const inner: Place = {
      ...place,
      // A panel that merely listens to the mouse is no more a place than any other panel.
      scope: widget.role === 'canvas' ? place.scope : naming.path,
      menus: widget.role === 'menu' && first ? [...place.menus, first] : place.menus,
      tabs: widget.role === 'tab' && first ? [...place.tabs, first.id] : place.tabs,
      popup: widget.role === 'popup' ? widget : place.popup,
    };
    for (const child of widget.children) this.#visit(child, inner, view);
  }

  #name(widget: Widget, { scope, window }: Place): Naming {
    const holders = this.#holders.get(window.handle) ?? new Map<string, Handle>();
    this.#holders.set(window.handle, holders);
    const known = this.#namings.get(widget.handle);
    // A page under a new title is another page, though the program may show it in the old one's tab.
    const retitled = known && PAGES.has(widget.role) && !isSameTitle(known.name, widgetName(widget));
    if (known?.scope === scope && holders.get(known.path) === widget.handle && !retitled) return known;

    // Labels are counted apart, so that one never takes the name of the field beside it.
    const words = widgetName(this.#translation.originalOf(widget) ?? widget);
    const name = widget.role === 'label' ? `${words} text` : words;
    let path = joinId(scope, name);
    for (let count = 2; isShown(holders.get(path), window, widget); count++) {
      path = joinId(scope, `${name} (${String(count)})`);
    }
    holders.set(path, widget.handle);
    const naming = { scope, name, path };
    this.#namings.set(widget.handle, naming);
    return naming;
  }
}

function titleKey({ type, title }: Window): string {
  return `${type}\n${title}`;
}

const handlesByWindow = new WeakMap<Window, Set<Handle>>();

function isShown(holder: Handle | undefined, window: Window, asker: Widget): boolean {
  if (holder === undefined || holder === asker.handle) return false;
  const handles = handlesByWindow.get(window) ?? new Set(descendants(window).map(({ handle }) => handle));
  handlesByWindow.set(window, handles);
  return handles.has(holder);
}

function addEvent(
  view: View,
  { scope, window, windowId, menus, tabs, popup }: Place,
  { gesture, word, binding, unlisted }: Operation,
  owner?: { widget: Widget; name: string; path: string },
): LiveEvent {
  const id = joinId(owner?.path ?? scope, word);
  const tail = joinId(owner?.name ?? '', word);
  const event = {
    id,
    tail,
    gesture,
    window,
    windowId,
    widget: owner?.widget,
    binding,
    menus,
    tabs,
    popup,
    unlisted,
  };
  view.events.set(id, event);
  return event;
}
