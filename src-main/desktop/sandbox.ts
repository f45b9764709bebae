import type { Duplex } from 'node:stream';

export interface Exit {
  code?: number;
  /** Such as `SIGSEGV`. */
  signal?: string;
  /** Set when Rummage ended the program for passing a limit: says which. */
  limit?: string;
}

/** The program under test with every process that it started. */
export interface ProgramProcess {
  /** Resolves once its output has been read. A launcher that exits with 0 and leaves a child has not ended. */
  readonly exited: Promise<Exit>;
  readonly exit: Exit | undefined;
  /** The extra pipes that were asked for, from descriptor 3 up. */
  readonly pipes: Duplex[];
  /** What it has written to stdout and stderr since the last call; bounded, so a flood loses its middle. */
  takeOutput(): string;
  /** Its live processes, by their ids outside the sandbox. */
  processIds(): number[];
  kill(): Promise<void>;
}

export interface SpawnOptions {
  /** Replaces the program's command, for a toolkit that wraps it or adds flags. */
  command?: string[];
  /** Added to the program's environment. */
  environment?: Record<string, string>;
  /** Rummage's own files that the program must be able to read, such as the probe. */
  readable?: string[];
  pipes?: number;
}

export interface ScratchFolders {
  home: string;
  work: string;
  temp: string;
  /** For the target's private channel. `refresh` leaves it alone. */
  channel: string;
}

/** Fresh scratch folders, and the confinement in which one program runs over them. */
export interface Sandbox {
  /** The folders as the program sees them; the same on every worker and machine. */
  readonly inside: ScratchFolders;
  /** The folders as Rummage sees them. */
  readonly outside: ScratchFolders;
  spawn(options?: SpawnOptions): ProgramProcess;
  /** Puts the scratch folders back as they were made, while the program keeps running. */
  refresh(): void;
  /** Empties the channel for another start in the same folders. */
  clearChannel(): void;
  /** Kills the program and deletes the folders. */
  dispose(): Promise<void>;
}
