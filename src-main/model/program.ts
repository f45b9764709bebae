export const TOOLKIT_NAMES = ['swing', 'javafx', 'swt', 'atspi', 'electron', 'sight'] as const;
export type ToolkitName = (typeof TOOLKIT_NAMES)[number];

/** What the program may do beyond its scratch folders. Paths are absolute. */
export interface Grants {
  /** Paths under folders that the sandbox hides, such as `/tmp`, that the command does not name. */
  readable: string[];
  writable: string[];
  network: boolean;
  /** No sandbox at all. */
  unconfined: boolean;
  /** The tester's own screen, mouse and keyboard in place of a private display. */
  visibleDesktop: boolean;
}

export const NO_GRANTS: Grants = {
  readable: [],
  writable: [],
  network: false,
  unconfined: false,
  visibleDesktop: false,
};

/** A file that every test starts with. */
export interface Fixture {
  /** Relative to the scratch working folder, or to the scratch home when it starts with `~/`. */
  path: string;
  base64: string;
}

/** All that is needed to start the program under test. */
export interface Program {
  command: string[];
  /** The absolute folder that the command's relative paths start from. */
  folder: string;
  /** Detected when absent. */
  toolkit?: ToolkitName;
  environment: Record<string, string>;
  /** For each name in the environment whose value is never written down, the tester's variable that has it. */
  variables?: Record<string, string>;
  fixtures: Fixture[];
  grants: Grants;
  /** Files of Rummage's that the program must not read: the store, and a design that holds secrets. */
  hidden?: string[];
  startTimeoutMs: number;
}

export function programFrom(command: string[], folder: string): Program {
  return { command, folder, environment: {}, fixtures: [], grants: NO_GRANTS, startTimeoutMs: 30_000 };
}
