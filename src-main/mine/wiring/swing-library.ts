import type { Syntax } from '../java/syntax.ts';
import { isActionType, kindAddedBy, WIDGET_ROLES } from '../swing.ts';
import { asThing, isThing, Thing, wordsOf, type Value } from './thing.ts';

const TAKES_ACTIONS = /^(J?Menu|J?PopupMenu|JToolBar)$/;
const STANDS_FOR_ITS_WIDGET = /(Model|Document)$/;

function isAction(value: Value | undefined): value is Thing {
  return isThing(value) && isActionType(value.type ?? '');
}

/** `Action.NAME` and an inherited `NAME` are one key. */
function actionKey(key: Value | undefined): string {
  return wordsOf(key)?.split('.').at(-1)?.toUpperCase() ?? '';
}

/** Records what the program tells Swing: its widgets, their properties and their listeners. */
export class SwingLibrary {
  /** How often a listener has been added. */
  registrations = 0;
  readonly #fresh: Thing[] = [];
  readonly #strokes: { stroke: Value; name: Value; site: Syntax }[] = [];
  readonly #actions = new Map<string, Thing>();

  construct(made: Thing, values: Value[]): void {
    const role = WIDGET_ROLES.get(made.type ?? '');
    if (isAction(made) && values[0] !== undefined) made.set('NAME', values[0]);
    // To AWT's menus, a dash is a separator.
    if (!role || (role === 'menu-item' && values[0] === '-')) return;
    made.role = role;
    this.#fresh.push(made);
    const [first, second] = values;
    this.#adopt(made, first);
    if (role === 'timer') this.#register(made, 'action', second, made.site);
    else if (isAction(first)) this.#setAction(made, first, made.site);
    else if (role !== 'input' && (typeof first === 'string' || isThing(first))) made.set('Text', first);
    // An argument of which nothing is known may be an action.
    if (isThing(first) && !first.type && !first.hint) made.escaped = true;
  }

  /** Undefined for a call that is not modelled. */
  call(receiver: Thing, site: Syntax, values: Value[]): Value | undefined {
    const [first = null, second = null] = values;
    const method = site.name;
    const kind = kindAddedBy(method);
    if (kind) return this.#register(receiver, kind, first, site);
    switch (method) {
      case 'setAction':
        return this.#setAction(receiver, asThing(first), site);
      case 'add':
      case 'insert':
        return (
          receiver.role &&
          this.#add(receiver, values.find((each) => isThing(each) && each.role) ?? first, site)
        );
      case 'putValue':
        receiver.set(actionKey(first), second);
        return null;
      case 'getValue':
        return values.length === 1 ? receiver.get(actionKey(first)) : undefined;
      case 'registerKeyboardAction':
        return this.#bindKey(values.at(-2), first, site, values.length === 4 ? second : undefined);
      case 'addActionForKeyStroke':
        return this.#bindKey(first, second, site);
      case 'put':
        if (receiver.type === 'InputMap') this.#strokes.push({ stroke: first, name: second, site });
        if (receiver.type === 'ActionMap') this.#actions.set(this.#actionId(first, site), asThing(second));
        return undefined;
      default:
        return this.#accessProperty(receiver, method, values);
    }
  }

  /** The widgets made since the last call, and the other objects that were first listened to. */
  takeNewWidgets(): Thing[] {
    return this.#fresh.splice(0);
  }

  /** Pairs the strokes in input maps with the actions in action maps. */
  finishKeyMaps(): void {
    for (const { stroke, name, site } of this.#strokes.splice(0)) {
      this.#bindKey(stroke, this.#actions.get(this.#actionId(name, site)), site);
    }
  }

  /** Listeners on a widget's model or document count as the widget's. */
  #adopt(widget: Thing, part: Value | undefined): void {
    if (!widget.role || !isThing(part) || !STANDS_FOR_ITS_WIDGET.test(part.type ?? '')) return;
    part.whole = widget;
    for (const { kind, listener, site } of part.registrations?.splice(0) ?? [])
      this.#register(widget, kind, listener, site);
  }

  #actionId(name: Value, site: Syntax): string {
    return `${site.file.path} ${wordsOf(name) ?? asThing(name).id}`;
  }

  #accessProperty(receiver: Thing, method: string, values: Value[]): Value | undefined {
    const property = method.slice(3).replace(/^(Label|Title)$/, 'Text');
    if (method.startsWith('set') && values[0] !== undefined) {
      this.#adopt(receiver, values[0]);
      // A widget goes by the first words that it shows.
      if (property !== 'Text' || !wordsOf(receiver.get('Text'))) receiver.set(property, values[0]);
      return null;
    }
    if (!method.startsWith('get') || (values.length > 0 && property !== 'InputMap')) return undefined;
    if (property === 'ActionCommand') return receiver.get(property) ?? receiver.get('Text');
    if (property.endsWith('Components')) return undefined;
    const hint = property.includes('ShortcutKeyMask') ? 'CTRL' : undefined;
    if (!receiver.properties?.has(property))
      receiver.set(property, new Thing({ type: property, whole: receiver, hint }));
    return receiver.get(property);
  }

  #register(target: Thing, kind: string, listener: Value | undefined, site: Syntax | undefined): null {
    const widget = (STANDS_FOR_ITS_WIDGET.test(target.type ?? '') && target.whole) || target;
    if (!isThing(listener) || !site) return null;
    this.registrations++;
    if (!widget.registrations && (!widget.role || widget.role === 'key')) this.#fresh.push(widget);
    widget.registrations ??= [];
    const isKnown = widget.registrations.some(
      (each) =>
        each.kind === kind &&
        (each.listener === listener || (each.site === site && each.listener.site === listener.site)),
    );
    if (!isKnown) widget.registrations.push({ kind, listener, site });

    return null;
  }

  #setAction(widget: Thing, action: Thing, site: Syntax | undefined): null {
    widget.set('Action', action);
    return this.#register(widget, 'action', action, site);
  }

  /** Menus and tool bars make a widget for an action or a label. */
  #add(container: Thing, child: Value, site: Syntax): Value {
    const isMade = TAKES_ACTIONS.test(container.type ?? '') && (isAction(child) || typeof child === 'string');
    if (!isMade || (container.type === 'JToolBar' && !isAction(child))) {
      container.add(child);
      if (isThing(child) && child.role) child.whole = container;
      return child;
    }
    const widget = new Thing({
      site,
      whole: container,
      type: container.type === 'JToolBar' ? 'JButton' : 'JMenuItem',
    });
    this.construct(widget, [child]);
    return widget;
  }

  #bindKey(stroke: Value | undefined, action: Value | undefined, site: Syntax, command?: Value): null {
    const key = new Thing({ site, role: 'key' });
    key.set('Accelerator', stroke ?? null);
    if (command !== undefined) key.set('ActionCommand', command);
    return isThing(action) ? this.#setAction(key, action, site) : null;
  }
}
