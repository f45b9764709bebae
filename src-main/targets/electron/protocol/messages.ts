import type { Rect } from '../../../model/geometry.ts';

/** Which part of the program a message is for or from. */
export interface Address {
  /** The id of a `webContents`, or 0 for the main process. */
  contents: number;
  /** Set for a frame that runs in another process than its page. */
  frame?: string;
}

/** A command or an event of the DevTools protocol, or of the hook's own domain, `Rummage`. */
export interface Message extends Address {
  id?: number;
  method?: string;
  params?: object;
  /** Absent from the reply to a command that failed. */
  result?: unknown;
}

export type Commands = [method: string, params?: object][];

export interface HookSettings {
  socket: string;
  /** Sent to the main process and to every page before any of its code runs. */
  opening: Record<'main' | 'page', Commands>;
}

export interface MenuEntry {
  id: number;
  label: string;
  type: string;
  role: string;
  enabled: boolean;
  checked: boolean;
  accelerator: string;
  submenu?: MenuState;
}

export interface MenuState {
  /** Rises each time that any menu opens; 0 for one that never has. */
  shownAt: number;
  /** Without separators and hidden items. */
  entries: MenuEntry[];
}

export interface ViewState {
  contents: number;
  url: string;
  /** Screen pixels. */
  bounds: Rect;
  /** Screen pixels to a CSS pixel. */
  scale: number;
  /** The main process answers right clicks in it. */
  hasContextMenu: boolean;
}

export interface WindowState {
  /** Its id on the X display. */
  id: number;
  /** From the bottom to the top. */
  views: ViewState[];
  menu?: MenuState;
  showsMenuBar: boolean;
}

export interface MainState {
  /** The folders that the program's own files lie in. */
  roots: string[];
  windows: WindowState[];
  /** The pages that are loading, shown or not. */
  loading: number[];
  contextMenu?: MenuState;
  /** How many timers of the main process are set. */
  timers?: number;
}

export interface HookCommands {
  'Rummage.state': { paramsType: []; returnType: MainState };
  'Rummage.read': { paramsType: [{ url: string }]; returnType: string };
}

export interface HookEvents {
  'Rummage.thrown': [{ text: string }];
  'Rummage.lost': [{ reason: string; exitCode?: number }];
  'Rummage.closed': [];
  /** There is no hook, and only the pages can be reached. */
  'Rummage.fused': [];
}
