import type { Desktop } from '../desktop/desktop.ts';
import type { ProgramProcess, Sandbox } from '../desktop/sandbox.ts';
import type { Finding } from '../model/finding.ts';
import type { Point, Rect } from '../model/geometry.ts';
import type { Program, ToolkitName } from '../model/program.ts';
import type { ProbeHits } from '../model/test.ts';
import type { Cell, Handle, Part, Screen } from '../model/widget.ts';

export interface Observation {
  /** A widget or window that has not changed should be the same object as last time. */
  screen: Screen;
  /** What the toolkit saw go wrong since the last observation. Exits and printed text are judged elsewhere. */
  findings: Finding[];
  /** The characters that reached the program since the last observation, where the toolkit can tell. */
  typed?: string;
  /** An id for each thread or timer of the program that has yet to finish, where the toolkit can tell. */
  unfinished?: string[];
  /** It has no window and nothing left to do, though its process may live on for a restart. */
  finished?: boolean;
}

/** The visible area in which a click reaches a widget, or what lies over it in its own window. */
export type Aim = { area: Rect } | { obstacle: string; isOutOfView?: boolean };

/** A larger window, or one in another place, may show it. */
export const OUT_OF_VIEW: Aim = {
  obstacle: 'it lies outside the visible part of its window',
  isOutOfView: true,
};

/** One running program, seen through its toolkit. A target observes; the desktop acts. */
export interface Target {
  readonly process: ProgramProcess;
  /** The timers among its unfinished work are guesses, so that there may be fewer. */
  readonly guessesTimers?: boolean;
  /** The toolkit takes one UTF-16 unit a key, so an emoji must be typed as two. */
  readonly typesInCodeUnits?: boolean;
  /**
   * Waits until the program has received all input sent so far and gone idle. A program that does
   * not answer within `hangMs` gives a `hang` finding. Before the program has a window, and after it
   * has ended, the screen is empty. Never rejects because of something that the program did.
   */
  observe(hangMs: number): Promise<Observation>;
  /** Scrolls a widget, or a part of it, into view. */
  aim(widget: Handle, part?: Part): Promise<Aim>;
  /** The choice or cell of a widget that lies under a point of the screen, for the recorder. */
  partAt?(widget: Handle, point: Point): Promise<number | Cell | undefined>;
  /** Looks at the thread that does not answer, so that `addStack` has a stack for the hang. */
  sampleHang?(): Promise<void>;
  /** Gives a finding the stack that was recorded for it, where what the program prints has none. */
  addStack?(finding: Finding): Finding;
  /** What cannot be measured or told for this program, each as a sentence with its remedy. */
  notices?(): string[];
  /** The probes that have fired since the last call. */
  hits?(): Promise<ProbeHits[]>;
  /** The files and folders that the program's own code was loaded from, as the program names them. */
  codeLocations?(): string[];
  /**
   * Starts the program afresh in the same process, calling `whileStopped` in between.
   * If that cannot be done cleanly, gives the reason as a clause. Pauses may be cut short until `endRestart`.
   */
  restart?(whileStopped: () => void): Promise<string | undefined>;
  endRestart?(): Promise<void>;
  /** Lets the process of a program that has finished exit, where it was kept for a restart. */
  letExit?(): Promise<void>;
  /** Whether it was a signal that made the runtime exit. Gives nothing if that is not known. */
  wasSignalled?(): boolean | undefined;
  /** Frees what the target holds. The sandbox ends the process. */
  close(): Promise<void>;
}

export interface LaunchContext {
  program: Program;
  desktop: Desktop;
  sandbox: Sandbox;
  coverage: boolean;
}

export interface Toolkit {
  readonly name: ToolkitName;
  /** Whether a program whose processes have mapped these files uses this toolkit. */
  recognises(mappedFiles: string[]): boolean;
  /** What to try when a program of this toolkit shows no widgets. */
  readonly noWidgetsRemedy: string;
  /** Resolves once the process is started; the caller observes until a window is ready. */
  readonly launch: (context: LaunchContext) => Promise<Target>;
}
