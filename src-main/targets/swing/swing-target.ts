import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Desktop } from '../../desktop/desktop.ts';
import type { ProgramProcess } from '../../desktop/sandbox.ts';
import type { Finding } from '../../model/finding.ts';
import type { Point } from '../../model/geometry.ts';
import type { ProbeHits } from '../../model/test.ts';
import type { Cell, Handle, Part, Screen } from '../../model/widget.ts';
import { completeFinding } from '../../stacks/stack.ts';
import { FilteredProcess } from '../atspi/filtered-process.ts';
import { awaitChild } from '../await-child.ts';
import { OUT_OF_VIEW } from '../target.ts';
import type { Aim, Observation, Target } from '../target.ts';
import { withEmbedded } from './embedded-windows.ts';
import { inputDelivered } from './input-delivered.ts';
import type { ProbeChannel } from './probe-channel.ts';
import { unmeasuredNotices } from './coverage/unmeasured-notices.ts';
import type { ProbeReply, Thrown } from './probe-reply.ts';
import { CHORE_LIMIT_MS, ProbedJvm } from './probed-jvm.ts';
import { sameItems } from './screen-mirror.ts';

const CONNECTION_WAIT_MS = 100;
const CONNECTION_POLL_MS = 3;
/** How long a program whose last JVM has left the channel is given to end. */
const EXIT_GRACE_MS = 500;
/** After Enter, GTK shows a dialog's default button pressed for a quarter of a second before it acts. */
const DEFAULT_BUTTON_MS = 300;
/** A file dialog presses it a second time, once it has looked the file up. */
const DEFAULT_BUTTON_PRESSES = 2;

function thrown({ message, stack }: Thrown): Finding {
  return completeFinding({
    kind: 'exception',
    origin: 'uncaught',
    message: message.split('\n', 1).join(''),
    stack,
  });
}

function findingsIn({ errors = [], unread = [], hang }: ProbeReply): Finding[] {
  // The JDK drops failed tasks of its own, such as those of a connection that it no longer needs.
  const lost = unread.map(thrown).filter(({ frames }) => frames?.some(({ own }) => own));
  const findings = [...errors.map(thrown), ...lost];
  if (!hang) return findings;
  const { deadlocked, dump } = hang;
  const message = deadlocked ? 'The event thread is deadlocked' : 'The event thread is frozen';
  return [...findings, completeFinding({ kind: 'hang', origin: 'frozen', message, stack: dump, deadlocked })];
}

/** A Swing program: every JVM of its that shows a window. */
export class SwingTarget implements Target {
  readonly process: FilteredProcess;
  readonly #desktop: Desktop;
  readonly #channel: ProbeChannel;
  /** The one that last had the keyboard comes last, as its windows lie on top. */
  #jvms: ProbedJvm[] = [];
  #connections = 0;
  #childProcesses = 0;
  #screen: Screen = { windows: [] };
  #hits: ProbeHits[] = [];
  #locations: string[] = [];
  readonly #unmeasured = new Map<string, string>();
  #hangMs = CHORE_LIMIT_MS;
  #hasJavaFx = false;

  constructor(process: ProgramProcess, channel: ProbeChannel, desktop: Desktop) {
    this.#desktop = desktop;
    this.process = new FilteredProcess(process);
    this.#channel = channel;
    void process.exited.then(() => this.close());
  }

  get typesInCodeUnits(): boolean {
    return !this.#hasJavaFx;
  }

  async observe(hangMs: number): Promise<Observation> {
    this.#hangMs = hangMs;
    await this.#connect();
    const replies = await this.#observeAll();
    if (this.#hasStartedChild(replies)) {
      await awaitChild(this.process, () => this.#accept());
      replies.push(...(await this.#observeAll()));
    }
    if (this.#jvms.length > 0 && !this.#jvms.some(({ isRunning }) => isRunning)) {
      await Promise.race([this.process.exited, delay(EXIT_GRACE_MS, undefined, { ref: false })]);
    }
    const typed = this.#hasJavaFx ? [] : replies.flatMap((reply) => reply.typed ?? []);
    const latest = this.#jvms.length > 0 ? replies.slice(-this.#jvms.length) : [];
    return {
      screen: this.#joinScreens(),
      findings: replies.flatMap(findingsIn),
      typed: typed.length > 0 ? typed.join('') : undefined,
      unfinished: latest.flatMap(({ unfinished = [] }) => unfinished),
      finished: latest.length > 0 && latest.every(({ finished }) => finished),
    };
  }

  async aim(widget: Handle, part?: Part): Promise<Aim> {
    const jvm = this.#jvms.find((each) => each.owns(widget));
    const which = typeof part === 'object' ? `${part.row}:${part.column}` : (part ?? 'whole');
    const { area, obstacle, isOutOfView } = (await jvm?.aim(this.#hangMs, widget, which)) ?? {};
    if (isOutOfView) return OUT_OF_VIEW;
    return area ? { area } : { obstacle: obstacle ?? 'the program did not say where it is' };
  }

  /** Where the event thread is, for a toolkit whose freezes the probe cannot notice by itself. */
  async sampleFreeze(): Promise<Finding | undefined> {
    const replies = await Promise.all(this.#jvms.map((jvm) => jvm.sample()));
    return replies.flatMap(findingsIn).find(({ kind }) => kind === 'hang');
  }

  async partAt(widget: Handle, point: Point): Promise<number | Cell | undefined> {
    const jvm = this.#jvms.find((each) => each.owns(widget));
    const { row = -1, column = -1 } = (await jvm?.partAt(this.#hangMs, widget, point)) ?? {};
    return row < 0 ? undefined : column < 0 ? row : { row, column };
  }

  hits(): Promise<ProbeHits[]> {
    return Promise.resolve(this.#hits.splice(0));
  }

  notices(): string[] {
    return unmeasuredNotices(this.#unmeasured);
  }

  codeLocations(): string[] {
    return this.#locations.map((url) => fileURLToPath(url));
  }

  async restart(whileStopped: () => void): Promise<string | undefined> {
    this.#accept();
    const [jvm, ...others] = this.#jvms.filter(({ isRunning }) => isRunning);
    // The windows of a second JVM would outlast the restart.
    return jvm && others.length === 0 ? jvm.restart(whileStopped) : 'it runs in more than one JVM';
  }

  async endRestart(): Promise<void> {
    await Promise.all(this.#jvms.map((jvm) => jvm.endRestart()));
  }

  async letExit(): Promise<void> {
    await Promise.all(this.#jvms.map((jvm) => jvm.letExit()));
  }

  wasSignalled(): boolean | undefined {
    return this.#channel.wasSignalled();
  }

  close(): Promise<void> {
    this.#channel.close();
    for (const jvm of this.#jvms) jvm.close();
    return Promise.resolve();
  }

  async #connect(): Promise<void> {
    this.#jvms = this.#jvms.filter(({ isRunning }) => isRunning);
    const deadline = Date.now() + CONNECTION_WAIT_MS;
    while (!this.#accept() && this.#jvms.length === 0 && !this.process.exit && Date.now() < deadline) {
      await delay(CONNECTION_POLL_MS);
    }
  }

  /** True if another JVM has connected. */
  #accept(): boolean {
    const joined = this.#channel.accept().map((connection) => new ProbedJvm(connection, this.#connections++));
    this.#jvms.push(...joined);
    return joined.length > 0;
  }

  async #observeAll(): Promise<ProbeReply[]> {
    await this.#awaitGtkDialog(DEFAULT_BUTTON_PRESSES);
    if (this.#hasJavaFx) await inputDelivered(this.#desktop);
    const replies = await Promise.all(this.#jvms.map((jvm) => jvm.observe(this.#hangMs)));
    this.#hasJavaFx ||= replies.some(({ isJavaFx }) => isJavaFx);
    await this.#awaitGtkDialog(0);
    for (const { hits = [], locations, unmeasured = [] } of replies) {
      for (const { name, cause } of unmeasured) this.#unmeasured.set(name, cause);
      this.#hits.push(...hits);
      if (locations) this.#locations = [...new Set([...this.#locations, ...locations])];
    }
    return replies;
  }

  /** JavaFX's file dialog is GTK's, so only the kernel can tell when it rests. What it complains of is not the program's. */
  async #awaitGtkDialog(presses: number): Promise<void> {
    if (!this.#hasJavaFx || this.#jvms.every(({ screen }) => screen.windows.at(-1)?.stock !== 'file')) return;
    await this.process.whileQuestioned(async () => {
      await inputDelivered(this.#desktop, this.process.processIds());
      for (let left = presses; left > 0; left--) {
        await delay(DEFAULT_BUTTON_MS);
        await inputDelivered(this.#desktop, this.process.processIds());
      }
    });
  }

  #hasStartedChild(replies: ProbeReply[]): boolean {
    const before = this.#childProcesses;
    this.#childProcesses = replies.reduce((sum, { childProcesses = 0 }) => sum + childProcesses, 0);
    return this.#childProcesses > before;
  }

  #joinScreens(): Screen {
    const hasKeyboard = ({ screen }: ProbedJvm) => Number(screen.windows.some(({ active }) => active));
    this.#jvms.sort((one, other) => hasKeyboard(one) - hasKeyboard(other));
    const windows = withEmbedded(this.#jvms.flatMap(({ screen }) => screen.windows));
    if (!sameItems(windows, this.#screen.windows)) this.#screen = { windows };
    return this.#screen;
  }
}
