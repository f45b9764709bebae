import type { GuiEvent } from '../../model/event.ts';
import type { Listener } from '../../model/widget.ts';
import type { ListenerCode } from '../listeners/listener-code.ts';
import type { MinedSource } from '../mined-source.ts';
import type { MinedListener, MinedWidget } from '../wiring/mined-widget.ts';

function isLambda({ type }: Listener): boolean {
  return type.endsWith('$$Lambda');
}

/** The candidates that pass a test, if any do. */
function narrowed(candidates: MinedWidget[], test: (widget: MinedWidget) => boolean): MinedWidget[] {
  const passing = candidates.filter(test);
  return passing.length > 0 ? passing : candidates;
}

/** Finds the mined widget and listeners behind what the probe sees. */
export class WidgetMatcher {
  readonly codes: ListenerCode[];
  readonly #codesByType: Map<string, ListenerCode[]>;
  /** By each listener's type, each variable that holds it, and its label. */
  readonly #widgets: Map<string | undefined, { widget: MinedWidget }[]>;

  constructor({ listeners, widgets }: Pick<MinedSource, 'listeners' | 'widgets'>) {
    this.codes = listeners;
    this.#codesByType = Map.groupBy(listeners, (code) => code.type);
    const entries = widgets.flatMap((widget) => {
      const types = widget.listeners.map((listener) => this.#codeAt(listener.code)?.type);
      return [...new Set([...types, ...widget.holders, widget.label])]
        .filter(Boolean)
        .map((key) => ({ key, widget }));
    });
    this.#widgets = Map.groupBy(entries, (entry) => entry.key);
  }

  #codeAt(index: number | undefined): ListenerCode | undefined {
    return this.codes[index ?? -1];
  }

  /** The mined widgets that the event's widget may be. */
  candidates({ wiring, label, stroke, gesture }: GuiEvent): MinedWidget[] {
    const own = wiring?.listeners.filter((listener) => listener.own) ?? [];
    const keys = own.length > 0 ? own.map((listener) => listener.type) : [wiring?.field ?? label];
    const command = wiring?.command;
    const possible = [
      ...new Set(keys.flatMap((key) => this.#widgets.get(key)?.map((entry) => entry.widget) ?? [])),
    ].filter(
      (widget) =>
        (widget.role === 'key') === (gesture === 'key' && own.some(({ kind }) => kind === 'action')),
    );
    const tests: ((widget: MinedWidget) => boolean)[] = [
      (widget) => widget.holders.includes(wiring?.field ?? ''),
      (widget) => stroke !== undefined && widget.stroke === stroke,
      (widget) => command !== undefined && widget.command === command,
      (widget) => widget.label === label || widget.name === label,
      (widget) => own.every((listener) => this.counterparts(listener, widget).length > 0),
    ];
    return tests.reduce(narrowed, possible);
  }

  counterparts({ kind, type }: Listener, widget: MinedWidget): MinedListener[] {
    return widget.listeners.filter((each) => each.kind === kind && this.#codeAt(each.code)?.type === type);
  }

  /** A class is known by its name. All lambdas of a class have one name, so their widget must tell them apart. */
  codeOf(listener: Listener, counterparts: MinedListener[]): ListenerCode | undefined {
    const codes = new Set(counterparts.map((each) => this.#codeAt(each.code)));
    if (codes.size === 1) return [...codes][0];
    const named = this.#codesByType.get(listener.type) ?? [];
    return isLambda(listener) && named.length > 1 ? undefined : named[0];
  }
}
