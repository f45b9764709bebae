// What testers see of Rummage. It imports nothing, so that it can be published and given to an editor as it is.

/** A widget as it was when it was asked for. */
export interface WidgetState {
  /** What a label, field or document says, or the words on a button. */
  readonly text: string;
  /** The text that is selected in it. */
  readonly selection: string;
  readonly enabled: boolean;
  /** Ticked or selected. */
  readonly checked: boolean;
  /** The cells of a list, tree, table or drop-down, row by row. */
  readonly rows: string[][];
  /** A hash of what a canvas shows. */
  readonly pixels: string;
}

/** What the program shows. */
export interface Screen {
  /** Takes a path as in event ids, such as `Find/Text`. */
  widget(path: string): WidgetState;
  /** Whether the event is there and enabled, with no modal window in its way. */
  can(event: string): boolean;
}

export interface App extends Screen {
  /** Waits for the event's widget, performs the event, and waits for the program to come to rest. */
  do(event: string, value?: string): Promise<void>;
}

/** Random values for a property. When it fails, they are shrunk to the simplest that still make it fail. */
export interface RandomValues {
  /** A whole number from `least` to `most`, both included. It shrinks towards `least`. */
  integer(least: number, most: number): number;
  boolean(): boolean;
  /** It shrinks towards the first item. */
  pick<Item>(items: readonly Item[]): Item;
  /** From one to eight small letters. */
  word(): string;
  /** From one to six words, with a space between them. */
  text(): string;
}

export interface Property {
  /** Whether it can be tried in this state. By default it always can. */
  when?: (app: Screen) => boolean;
  check: (app: App, random: RandomValues) => unknown;
}

/** The program in a written test. A step rejects if it cannot be done, or if the program fails during it. */
export interface TestApp extends App {
  /** Keeps looking until the assertions hold, for five seconds unless told otherwise. */
  until(assertions: () => unknown, ms?: number): Promise<void>;
  /** Tries one of the design's properties here. A built-in one is tried on an `event`. */
  check(property: string, on?: { event?: string; value?: string; choices?: number[] }): Promise<void>;
  /** One aspect of a widget, in the words of a comparison with a baseline. */
  aspect(path: string, aspect: string): string;
  /** Watches for a late failure, and ends the program. */
  close(): Promise<void>;
}

export interface TestOptions {
  /** Gives the program, its set-up, its exclusions and its checks. */
  design?: string | URL;
  /** The program, in place of the design's. */
  command?: string[];
  /** Where the relative paths of `command` start from. */
  folder?: string | URL;
  /** For events that a set-up step or a property needs: the steps that bring them on screen. */
  ways?: Record<string, { event: string; value?: string | undefined }[]>;
  /** How long to watch for a late failure after the last step. */
  lingerMs?: number;
}

export type TestBody = (app: TestApp) => Promise<void>;
