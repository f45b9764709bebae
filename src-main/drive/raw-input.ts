import type { MouseButton } from '../desktop/desktop.ts';

/** What the tester does over the live view. Points are pixels of the private screen. */
export type RawInput =
  | { kind: 'move'; x: number; y: number }
  | { kind: 'down' | 'up'; x: number; y: number; button: MouseButton }
  | { kind: 'scroll'; notches: number }
  /** A stroke that types nothing, such as `control+s` or `backspace`. */
  | { kind: 'key'; stroke: string }
  | { kind: 'text'; text: string };
