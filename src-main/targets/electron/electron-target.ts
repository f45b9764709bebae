import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Layout, WindowStack } from '../../desktop/window-stack.ts';
import { contains, pointIn } from '../../model/geometry.ts';
import type { ProbeHits } from '../../model/test.ts';
import type { Point } from '../../model/geometry.ts';
import type { Cell, Handle, Part, Screen } from '../../model/widget.ts';
import { aimAt } from '../atspi/aim-at.ts';
import type { AtspiParts } from '../atspi/atspi-target.ts';
import { ScreenBuilder } from '../atspi/screen-builder.ts';
import { Settler } from '../atspi/settler.ts';
import { unlessHung } from '../atspi/unless-hung.ts';
import type { Aim, Observation, Target } from '../target.ts';
import type { ConsoleProcess } from './console-process.ts';
import { Handles } from './protocol/handles.ts';
import { HangSampler } from './hang-sampler.ts';
import type { Commands, MainState } from './protocol/messages.ts';
import { MAIN } from './protocol/link.ts';
import type { Link } from './protocol/link.ts';
import { NativeDialogs, withConfirmButton } from './native/native-dialogs.ts';
import { NativeMenus } from './native/native-menus.ts';
import { OwnWindows, shownWindows } from './own-windows.ts';
import { aimInDropDown } from './page/aim-in-drop-down.ts';
import { partOf, partUnder } from './page/aim-in-page.ts';
import { Pages } from './page/pages.ts';
import { Scripts } from './scripts/scripts.ts';
import { ErrorCollector } from './error-collector.ts';

export interface ElectronParts extends AtspiParts {
  program: ConsoleProcess;
  stack: WindowStack;
  link: Link;
  opening: Commands;
  coverage: boolean;
}

const NO_SCREEN: Screen = { windows: [] };
/** How long a page may load before it is taken as it is, and how long the first may then stay blank. */
const LOAD_MS = 8000;
const LOAD_POLL_MS = 10;
const EXIT_GRACE_MS = 2000;
const QUESTION_TIMEOUT_MS = 5000;
/** GTK lists the completions of a file name a tenth of a second after the last key. */
const COMPLETION_MS = 110;

/** An Electron program: its pages through the DevTools protocol, and what is native through AT-SPI. */
export class ElectronTarget implements Target {
  readonly process: ConsoleProcess;
  readonly #parts: ElectronParts;
  readonly #stack: WindowStack;
  readonly #settler: Settler;
  readonly #frames = new ScreenBuilder();
  readonly #scripts: Scripts;
  readonly #errors: ErrorCollector;
  readonly #hangs: HangSampler;
  readonly #pages: Pages;
  readonly #menus: NativeMenus;
  readonly #dialogs: NativeDialogs;
  readonly #windows: OwnWindows;
  readonly #loadingSince = new Map<number, number>();
  #screen = NO_SCREEN;
  #unfinished: string[] = [];
  #isStarting = true;
  #firstShownAt: number | undefined;
  /** False while a native dialog or a hang may keep the program from answering. */
  #answers = false;

  constructor(parts: ElectronParts) {
    const { program, bus, registry, desktop, link, opening } = parts;
    const handles = new Handles();
    this.#parts = parts;
    this.process = program;
    this.#stack = parts.stack;
    this.#settler = new Settler(program, () => [...desktop.processIds, ...bus.processIds()], registry);
    this.#scripts = new Scripts(link);
    this.#errors = new ErrorCollector(link, this.#scripts, program);
    this.#hangs = new HangSampler(link, this.#scripts);
    this.#pages = new Pages(link, handles, opening);
    this.#menus = new NativeMenus(registry, handles);
    this.#dialogs = new NativeDialogs(registry, handles);
    this.#windows = new OwnWindows(this.#pages, this.#menus);
    link.releaseEvents();
  }

  async observe(hangMs: number): Promise<Observation> {
    this.#answers = false;
    const screen = this.process.exit ? NO_SCREEN : await this.#unlessHung(this.#look(), hangMs);
    if (screen && !isDeepStrictEqual(screen, this.#screen)) this.#screen = screen;
    const hang = screen ? [] : [await this.#hangs.finding()];
    return {
      screen: this.#screen,
      findings: [...this.#errors.take(this.#screen), ...hang],
      unfinished: this.#unfinished,
    };
  }

  codeLocations(): string[] {
    return this.#scripts.roots;
  }

  async aim(widget: Handle, part?: Part): Promise<Aim> {
    const aim =
      part === 'close' ? undefined : await this.#unlessHung(this.#aim(widget, part), QUESTION_TIMEOUT_MS);
    return aim ?? { obstacle: 'the program stopped answering' };
  }

  partAt(widget: Handle, point: Point): Promise<number | Cell | undefined> {
    const mark = this.#pages.holderOf(widget)?.markOf(widget);
    return Promise.resolve(mark && partUnder(mark, point));
  }

  async hits(): Promise<ProbeHits[]> {
    if (!this.#parts.coverage || !this.#answers) return [];
    const processes = [MAIN, ...this.#pages.all.map(({ address }) => address)];
    const taken = Promise.all(processes.map((address) => this.#scripts.takeHits(address)));
    return (
      (await this.#unlessHung(Promise.race([taken, this.#dialogs.arrival]), QUESTION_TIMEOUT_MS))?.flat() ??
      []
    );
  }

  async close(): Promise<void> {
    await this.process.kill();
    await this.#parts.close();
  }

  #unlessHung<T>(work: Promise<T>, ms: number): Promise<T | undefined> {
    const { link, registry } = this.#parts;
    const { connection } = registry;
    const channels = {
      get answered() {
        return link.answered + connection.answered;
      },
      get isWaiting() {
        return link.awaited.length > 0 || connection.isWaiting;
      },
    };
    return unlessHung(work, this.process, channels, ms);
  }

  async #look(): Promise<Screen> {
    const { link } = this.#parts;
    if (!link.isConnected && this.#firstShownAt === undefined) return NO_SCREEN;
    for (;;) {
      await this.#settler.settle(() => (this.#screen.windows.at(-1)?.stock === 'file' ? COMPLETION_MS : 0));
      const dialogs = await this.#dialogs.read();
      // A dialog may hold the main process, or the page that asked for it, until it is answered.
      const layout =
        dialogs.length > 0
          ? await this.#stack.read()
          : await Promise.race([this.#readOwnWindows(), this.#dialogs.arrival]);
      if (!link.isConnected) {
        await Promise.race([this.process.exited, delay(EXIT_GRACE_MS, undefined, { ref: false })]);
        return NO_SCREEN;
      }
      if (!layout) continue;
      this.#answers = dialogs.length === 0;
      const { windows } = this.#frames.build(dialogs, layout);
      if (this.#isStarting && dialogs.length === 0 && !this.#hasStarted(layout)) return NO_SCREEN;
      return {
        windows: windows.flatMap((window) =>
          this.#windows.fill(withConfirmButton(window, dialogs, layout), dialogs.length > 0),
        ),
      };
    }
  }

  /** Gives nothing while a page is still loading. */
  async #readOwnWindows(): Promise<Layout | undefined> {
    const { link } = this.#parts;
    const before = await link.send(MAIN, 'Rummage.state');
    if (before && this.#isLoading(before)) return delay(LOAD_POLL_MS, undefined);
    // A hidden window may be there to work for a long time, which is no hang.
    const shown = before ? shownWindows(before, await this.#stack.read()) : [];
    const pages = shown.flatMap(({ window }) => window.views.map(({ contents }) => contents));
    await this.#pages.nextFrame(pages);
    await this.#settler.settle(() => 0);
    const [state, layout, timers] = await Promise.all([
      link.send(MAIN, 'Rummage.state'),
      this.#stack.read(),
      this.#pages.timers(pages),
    ]);
    this.#unfinished = [
      ...timers,
      ...Array.from({ length: state?.timers ?? 0 }, (_, index) => `timer ${index}`),
    ];
    if (state && this.#isLoading(state)) return undefined;
    this.#scripts.roots = state?.roots ?? this.#scripts.roots;
    await Promise.all([state && this.#windows.read(state, layout), this.#scripts.loadMaps()]);
    return layout;
  }

  #isLoading({ loading }: MainState): boolean {
    const now = performance.now();
    for (const id of this.#loadingSince.keys()) if (!loading.includes(id)) this.#loadingSince.delete(id);
    for (const id of loading) if (!this.#loadingSince.has(id)) this.#loadingSince.set(id, now);
    return this.#loadingSince.values().some((since) => now - since < LOAD_MS);
  }

  /** The menu bar is there long before the page has filled itself in. */
  #hasStarted({ windows }: Layout): boolean {
    if (windows.length === 0) return false;
    this.#firstShownAt ??= performance.now();
    this.#isStarting = !this.#windows.hasPageControls && performance.now() - this.#firstShownAt < LOAD_MS;
    return !this.#isStarting;
  }

  async #aim(handle: Handle, part: number | Cell | undefined): Promise<Aim> {
    const place = this.#frames.places.get(handle);
    if (place) return aimAt(place, part, this.#parts.desktop, () => this.#settler.settle(() => 0));
    const page = this.#pages.holderOf(handle);
    const mark = page?.markOf(handle);
    if (!page || !mark) return this.#menus.aim(handle);
    if (typeof part === 'number' && mark.node.role === 'combobox')
      return aimInDropDown(mark, part, await this.#stack.read());
    const aim = await page.aim(handle, part);
    const { bounds } = partOf(mark, part)?.dom ?? mark.surface;
    if ('area' in aim && !(bounds && contains(bounds, pointIn(aim.area)))) {
      // Chromium routes a click by the last frame that it has drawn, and the page has scrolled since.
      await this.#pages.nextFrame([page.address.contents]);
      await this.#settler.settle(() => 0);
    }
    return aim;
  }
}
