import type { Point, Rect } from '../model/geometry.ts';

export type MouseButton = 'left' | 'right' | 'middle';
export type Modifier = 'control' | 'shift';

/** Pixels as blue, green, red and one unused byte, in rows without padding. */
export interface Bitmap {
  width: number;
  height: number;
  data: Uint8Array;
}

/**
 * A screen with a mouse and a keyboard. Each input has reached the display server when its call
 * returns. robotjs holds one connection a process, so a process opens one desktop.
 */
export interface Desktop {
  /** What a program needs to open its windows here: `DISPLAY` and `XAUTHORITY`. */
  readonly environment: Record<string, string>;
  /** The files that a sandbox must let through for that. */
  readonly accessPaths: string[];
  readonly bounds: Rect;
  /** The display's server and window manager, where they are Rummage's own. Input passes through both. */
  readonly processIds: number[];
  /** Resolves with the cause if the display or window manager dies, or the tester takes the mouse. */
  readonly lost: Promise<Error>;
  /** Whether the display and window manager are running at this instant. */
  isAlive(): boolean;
  /** Names the program's windows. On a visible desktop, input anywhere else throws a `UserError`. */
  confineTo(windows: { bounds: Rect; active: boolean }[]): void;
  move(to: Point): void;
  press(button: MouseButton): void;
  release(button: MouseButton): void;
  /** Resolves once a window manager that held the last click back has passed it on. */
  untilReleased(): Promise<void>;
  /** For a click or a turn of the wheel that is made with a key held down. */
  toggleModifier(key: Modifier, direction: 'down' | 'up'): void;
  /** Positive notches scroll down. */
  scroll(notches: number): void;
  /** `control+shift+d`, `f5`, `enter`. */
  key(stroke: string): void;
  /**
   * Any Unicode text, leaving the clipboard as it was. `\n` is Enter. Java keeps only 16 bits of a key,
   * so it needs `inCodeUnits`: a character such as an emoji then arrives as its two UTF-16 halves.
   */
  type(text: string, options?: { inCodeUnits?: boolean }): Promise<void>;
  /** Asks the window manager to close the active window. */
  closeWindow(): void;
  /** Raises and activates the window that has been inactive longest. */
  nextWindow(): void;
  /** Moves and resizes the active window. False on a desktop whose windows are not Rummage's to move. */
  placeWindow(frame: Rect | 'maximised'): Promise<boolean>;
  /** It may reuse the memory of a `spent` picture. */
  capture(area?: Rect, spent?: Bitmap): Bitmap;
  close(): Promise<void>;
}
