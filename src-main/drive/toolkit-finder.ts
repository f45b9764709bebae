import { activityOf, fairStopwatch } from '../desktop/activity.ts';
import type { Desktop } from '../desktop/desktop.ts';
import { mappedFiles } from '../desktop/mapped-files.ts';
import { WindowStack } from '../desktop/window-stack.ts';
import { XConnection } from '../desktop/x-connection.ts';
import type { Program } from '../model/program.ts';
import { FIRST_TOOLKIT, LAST_RESORT, SECOND_TOOLKIT, TOOLKITS } from '../targets/registry/toolkits.ts';
import type { Toolkit } from '../targets/target.ts';
import type { Observer } from './observer.ts';
import { LACKS_INSTRUMENT } from './start-error.ts';

/** How long a window may show no widgets, with the program at rest or at work, before its toolkit is given up. */
const PATIENCE_MS = {
  /** Nothing that the program has loaded could bring widgets. */
  foreign: { resting: 800, working: 4000 },
  unseen: { resting: 3000, working: 20_000 },
  /** The toolkit knows of the window, so it may be a splash screen. */
  empty: { resting: 10_000, working: 20_000 },
};

/** Finds the toolkit through which a program shows widgets, by starting it with one after another. */
export class ToolkitFinder {
  /** Once the program has started with it, or if the tester named it. */
  found: Toolkit | undefined;
  /** The one to start the program with. */
  candidate: Toolkit;
  readonly #desktop: Desktop;
  readonly #display: string | undefined;
  readonly #tried = new Set<Toolkit>();
  readonly #blind = new Set<Toolkit>();
  #isRecognised = false;
  #shown: { elapsedMs: () => number; busyAtMs: number } | undefined;

  constructor({ toolkit, grants }: Program, desktop: Desktop) {
    this.found = TOOLKITS.find(({ name }) => name === toolkit);
    this.candidate = this.found ?? FIRST_TOOLKIT;
    this.#desktop = desktop;
    // On the tester's desktop, the windows of other programs show too.
    this.#display = grants.visibleDesktop ? undefined : desktop.environment.DISPLAY;
  }

  /** Called while the program starts. True if it must be started again, with a new candidate. */
  async reconsider(observer: Observer): Promise<boolean> {
    if (this.found || this.candidate === LAST_RESORT) return false;
    const before = this.candidate;
    const files = mappedFiles(observer.target.process.processIds());
    this.#tried.add(before);
    if (await this.#showsNoWidgets(observer, files)) this.#blind.add(before);
    const best = TOOLKITS.find((toolkit) => !this.#blind.has(toolkit) && toolkit.recognises(files));
    this.#isRecognised ||= best !== undefined;
    if (this.#blind.has(before)) this.candidate = best ?? LAST_RESORT;
    else if (best && !this.#tried.has(best)) this.candidate = best;
    if (this.candidate.launch === before.launch) return false;
    this.#shown = undefined;
    return true;
  }

  /** The candidate has shown no widgets. If the program ended too soon to be recognised, it gets one more start. */
  noteFailure({ target, findings, log }: Observer): void {
    const { exit } = target.process;
    const hasReason =
      exit?.limit !== undefined ||
      LACKS_INSTRUMENT.test(log) ||
      findings.some(({ origin }) => origin === 'uncaught');
    if (exit && !hasReason && !this.found && !this.#isRecognised && this.candidate === FIRST_TOOLKIT)
      this.candidate = SECOND_TOOLKIT;
  }

  /** The candidate has shown widgets. Of the toolkits that start a program alike, the one that it uses gives the name. */
  confirm({ target }: Observer): void {
    if (this.found) return;
    const files = mappedFiles(target.process.processIds());
    const alike = TOOLKITS.filter(({ launch }) => launch === this.candidate.launch);
    this.found = this.candidate = alike.find((toolkit) => toolkit.recognises(files)) ?? this.candidate;
  }

  async #showsNoWidgets({ view, target }: Observer, files: string[]): Promise<boolean> {
    if (view.widgets.length > 0 || !(await this.#hasWindow())) {
      this.#shown = undefined;
      return false;
    }
    const processIds = target.process.processIds();
    const shown = (this.#shown ??= { elapsedMs: fairStopwatch(processIds), busyAtMs: 0 });
    if (activityOf(processIds, []).isBusy) shown.busyAtMs = shown.elapsedMs();
    const isKnown =
      TOOLKITS.some((toolkit) => toolkit.recognises(files)) ||
      files.some((file) => file.endsWith('/libjvm.so'));
    const isSeen = view.screen.windows.some(({ type }) => type !== '');
    const { resting, working } = PATIENCE_MS[isSeen ? 'empty' : isKnown ? 'unseen' : 'foreign'];
    return shown.elapsedMs() - shown.busyAtMs > resting || shown.elapsedMs() > working;
  }

  async #hasWindow(): Promise<boolean> {
    if (this.#display === undefined || !this.#desktop.isAlive()) return false;
    const connection = await XConnection.open(this.#display);
    try {
      return (await new WindowStack(connection).read()).windows.some(({ kind }) => kind !== 'bare');
    } finally {
      connection.close();
    }
  }
}
