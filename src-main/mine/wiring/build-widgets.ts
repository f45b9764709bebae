import { firstOfEach } from '../first-of-each.ts';
import type { JavaProgram } from '../java/java-program.ts';
import type { Syntax } from '../java/syntax.ts';
import { Builders } from './builders.ts';
import { Machine } from './machine.ts';
import { isThing, outlineOf, wordsOf, type Thing } from './thing.ts';

const TELLS_WIDGETS_APART = /Text|Command|Icon|Name|ground|Accelerator/;

/** Where a widget is made or, if that was not seen, first listened to. */
export function siteOf(widget: Thing): Syntax | undefined {
  return widget.site ?? widget.registrations?.[0]?.site;
}

/** Equal for widgets that the same line makes for the same purpose, however little is known of them. */
function originOf(widget: Thing): string {
  const sites = [
    siteOf(widget),
    ...(widget.registrations ?? []).map(({ listener, site }) => listener.own?.node ?? site),
  ];
  return JSON.stringify([
    sites.map((site) => [site?.file.path, site?.start]),
    [...(widget.holders ?? [])].find((holder) => holder.owner)?.id,
    ['Text', 'ActionCommand'].map((property) => wordsOf(widget.get(property))),
  ]);
}

/** Also tells apart the widgets that a loop or a factory makes. */
function detailsOf(widget: Thing): string {
  const settings = [...(widget.properties ?? [])].filter(
    ([name, value]) => TELLS_WIDGETS_APART.test(name) && !(isThing(value) && value.whole),
  );
  const listeners = (widget.registrations ?? []).map(({ listener }) => listener);
  const values = [...settings.map(([, value]) => value), ...listeners];
  return [originOf(widget), ...values.map((value) => outlineOf(value))].join();
}

/** Code that is reached in two ways runs twice, and makes its widgets twice. */
function withoutRepeats(runs: Thing[][]): Thing[] {
  const earlier = new Set<string>();
  return runs.flatMap((made) => {
    const fresh = made.filter((widget) => !earlier.has(originOf(widget)));
    for (const widget of fresh) earlier.add(originOf(widget));
    return firstOfEach(fresh, detailsOf);
  });
}

/** An object of which nothing is known, with a listener that a real widget has too, is that widget again. */
function withoutShadows(things: Thing[]): Thing[] {
  const listenersOf = (thing: Thing) =>
    (thing.registrations ?? []).map(({ listener }) => listener.own ?? listener.code);
  const placed = new Set(things.filter((thing) => thing.role).flatMap(listenersOf));
  return things.filter((thing) =>
    thing.role
      ? thing.role !== 'surface' || thing.registrations
      : thing.registrations?.some(({ kind }) => kind === 'action') ||
        listenersOf(thing).some((each) => !placed.has(each)),
  );
}

/** An item of an AWT menu that has no listener of its own hands its event to the menu. */
function withMenuListeners(things: Thing[]): Thing[] {
  const isMenu = (thing: Thing | undefined): thing is Thing => /^(Popup)?Menu$/.test(thing?.type ?? '');
  for (const item of things.filter((thing) => thing.role === 'menu-item')) {
    const menus = new Set([item.whole].filter(isMenu));
    for (const menu of menus) if (isMenu(menu.whole)) menus.add(menu.whole);
    item.registrations ??= [...menus].find((menu) => menu.registrations)?.registrations;
  }
  return things.filter((thing) => !isMenu(thing));
}

/** Runs all the code that builds the GUI, from `main` on, and returns each widget once. */
export function buildWidgets(program: JavaProgram, bundles: Map<string, string>): Thing[] {
  const builders = new Builders(program);
  const machine = new Machine(program, bundles, builders);
  const runs: Thing[][] = [];
  const run = (callable: Syntax) => {
    machine.start(callable);
    runs.push(machine.swing.takeNewWidgets());
  };
  const ordered = builders.callersFirst();
  for (const callable of ordered) if (!machine.hasVisited(callable)) run(callable);
  for (const callable of ordered) {
    if (builders.sites.get(callable)?.some((site) => !machine.hasVisited(site))) run(callable);
  }
  machine.swing.finishKeyMaps();
  return withoutShadows(withMenuListeners(withoutRepeats([...runs, machine.swing.takeNewWidgets()])));
}
