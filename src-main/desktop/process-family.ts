import type { Duplex, Readable } from 'node:stream';
import type { Exit } from './sandbox.ts';

/** A start command with all that it needs worked out. */
export interface Launch {
  command: string[];
  environment: Record<string, string>;
  readable: string[];
  pipes: number;
}

/** The processes of one launch, however they are held together. */
export interface ProcessFamily {
  readonly output: Readable[];
  readonly pipes: Duplex[];
  /** With those that have ended but are not yet collected. */
  members(): number[];
  /** How the program has ended, if it has by this instant. */
  ending(): Exit | undefined;
  /** Kills every member, and resolves once all output has been read. */
  destroy(): Promise<void>;
}
