import { setTimeout as delay } from 'node:timers/promises';
import type { Desktop } from '../../desktop/desktop.ts';
import type { ProgramProcess } from '../../desktop/sandbox.ts';
import { WindowStack } from '../../desktop/window-stack.ts';
import type { Layout } from '../../desktop/window-stack.ts';
import type { Point } from '../../model/geometry.ts';
import type { Finding } from '../../model/finding.ts';
import type { Cell, Handle, Part, Screen } from '../../model/widget.ts';
import { awaitChild } from '../await-child.ts';
import type { Aim, Observation, Target } from '../target.ts';
import { AccessibleTree } from './accessible-tree.ts';
import { aimAt } from './aim-at.ts';
import { FilteredProcess } from './filtered-process.ts';
import type { Bridge } from './open-bridge.ts';
import { partAt } from './part-at.ts';
import { Redraws } from './redraws.ts';
import { ScreenBuilder } from './screen-builder.ts';
import { Settler } from './settler.ts';
import { UnfinishedWork } from './unfinished-work.ts';
import { unlessHung } from './unless-hung.ts';

export interface AtspiParts extends Bridge {
  program: ProgramProcess;
  desktop: Desktop;
}

const NOTHING: Observation = { screen: { windows: [] }, findings: [] };
/** How long a program that has left the bus is given to end. */
const EXIT_GRACE_MS = 500;
/** Toolkits lay out new widgets in their next frame. */
const NEXT_FRAME_MS = 35;
/** After Enter, GTK shows a dialog's default button pressed for a quarter of a second before it acts. */
const DEFAULT_BUTTON_MS = 260;
/** GTK 4 opens a submenu on a timer, and not for the click. */
const SUBMENU_MS = 90;
const MOST_LOOKS = 3;
const AIM_TIMEOUT_MS = 5000;

const HANG: Finding = {
  kind: 'hang',
  origin: 'frozen',
  message: 'The main loop stopped answering',
  stack: '',
};
const DIED_OF_QUESTIONS: Finding = {
  kind: 'exit',
  origin: 'process',
  message: 'Crashed while its widgets were being read',
  stack: '',
  suppression: {
    reason: 'probe',
    explanation:
      "The program was at rest, so the fault is likely in its toolkit's accessibility support. Exclude the event before it.",
  },
};

/** A GTK or Qt program, seen through AT-SPI. */
export class AtspiTarget implements Target {
  readonly process: FilteredProcess;
  readonly #parts: AtspiParts;
  readonly #tree: AccessibleTree;
  readonly #stack: WindowStack;
  readonly #settler: Settler;
  readonly #redraws: Redraws;
  readonly #screens = new ScreenBuilder();
  readonly guessesTimers = true;
  readonly #unfinished = new UnfinishedWork();
  #screen = NOTHING.screen;
  #layout: Layout | undefined;
  #processes = 0;

  constructor(parts: AtspiParts) {
    const { program, bus, registry, desktop, display } = parts;
    this.#parts = parts;
    this.process = new FilteredProcess(program);
    this.#tree = new AccessibleTree(registry);
    this.#redraws = new Redraws(desktop);
    this.#stack = new WindowStack(display);
    this.#settler = new Settler(program, () => [...desktop.processIds, ...bus.processIds()], registry);
  }

  async observe(hangMs: number): Promise<Observation> {
    if (this.process.exit) return NOTHING;
    const observation = await unlessHung(this.#look(), this.process, this.#parts.registry.connection, hangMs);
    this.#screen = observation?.screen ?? this.#screen;
    return observation ?? { screen: this.#screen, findings: [HANG] };
  }

  async aim(widget: Handle, part?: Part): Promise<Aim> {
    const place = this.#screens.places.get(widget);
    if (!place || part === 'close') return { obstacle: 'it has gone' };
    const { desktop, registry } = this.#parts;
    const aim = this.process.whileQuestioned(() =>
      aimAt(place, part, desktop, () => this.#settler.settle(() => NEXT_FRAME_MS)),
    );
    return (
      (await unlessHung(aim, this.process, registry.connection, AIM_TIMEOUT_MS)) ?? {
        obstacle: 'the program stopped answering',
      }
    );
  }

  async partAt(widget: Handle, point: Point): Promise<number | Cell | undefined> {
    const place = this.#screens.places.get(widget);
    const { connection } = this.#parts.registry;
    return place && unlessHung(partAt(place, point), this.process, connection, AIM_TIMEOUT_MS);
  }

  async close(): Promise<void> {
    await this.process.kill();
    await this.#parts.close();
  }

  async #look(looksLeft = MOST_LOOKS): Promise<Observation> {
    const { applications } = this.#parts.registry;
    const joined = applications.size;
    const processesBefore = this.#processes;
    const isAtRest = await this.#settler.settle(
      () => this.#horizonMs(),
      (processIds) => {
        this.#unfinished.update(processIds);
        this.#processes = processIds.length;
      },
    );
    if (!isAtRest && this.#processes > processesBefore && this.#screen.windows.length > 0) {
      await awaitChild(this.process);
    }
    if (await this.#hasEnded(joined)) return NOTHING;
    // Asking again what was asked last time cannot be what crashes it.
    const hasNews = this.#stack.hasChanged || this.#tree.hasNews;
    const screen = await this.process.whileQuestioned(() => this.#read());
    if (await this.#hasEnded(joined)) {
      return {
        ...NOTHING,
        findings: isAtRest && hasNews && this.process.exit?.signal ? [DIED_OF_QUESTIONS] : [],
      };
    }
    // A window that came while the tree was being read is only half known.
    return this.#stack.hasChanged && looksLeft > 1
      ? this.#look(looksLeft - 1)
      : { screen, findings: [], unfinished: this.#unfinished.ids };
  }

  #horizonMs(): number {
    if (this.#screen.windows.at(-1)?.stock === 'file') return DEFAULT_BUTTON_MS;
    if (this.#layout?.popups.length && this.#tree.tops[0]?.dialect === 'gtk4') return SUBMENU_MS;
    return this.#stack.hasChanged || this.#tree.mayHaveReshaped ? NEXT_FRAME_MS : 0;
  }

  async #read(): Promise<Screen> {
    const layout = await this.#stack.read();
    const needsSurvey = this.#tree.tops.some(({ dialect }) => dialect !== 'gtk3');
    const redrawn = (hasMenus: boolean) =>
      needsSurvey
        ? this.#redraws.take(layout, this.#screens.offsets, hasMenus ? layout.popups : [])
        : undefined;
    await this.#tree.refresh(layout !== this.#layout, layout.popups.length > 0, redrawn);
    this.#layout = layout;
    return this.#screens.build(this.#tree.tops, layout);
  }

  async #hasEnded(applicationsBefore: number): Promise<boolean> {
    if (this.#parts.registry.applications.size < applicationsBefore) {
      await Promise.race([this.process.exited, delay(EXIT_GRACE_MS, undefined, { ref: false })]);
    }
    return this.process.exit !== undefined;
  }
}
