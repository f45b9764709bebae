import type { SourcePlace, SourceSpan } from '../../model/handler.ts';

/** How many calls deep a handler's code is followed. */
export const DEEPEST_CALL = 4;

/** What a statement or a method does to the program's variables. */
export interface Routine {
  /** The variables that its conditions read. */
  tests: (SourcePlace & { variable: string; isWidget: boolean })[];
  writes: string[];
  /** Indexes of routines. */
  calls: number[];
  /** Whether it takes text or a number from the tester. */
  takesInput: boolean;
  /** The literals that it compares values with. */
  constants: string[];
}

/** Code that does not choose between events. */
export interface Statement {
  kind: 'statement';
  /** Equal for statements that say the same, about the same fields and methods. */
  meaning: number;
  routine: number;
  /** What it asks of the event. `source` also covers whatever else may tell two widgets apart. */
  reads?: 'command' | 'source';
}

export type Test =
  | { kind: 'command' | 'label'; text: string; ignoreCase: boolean }
  | { kind: 'source'; variable: string }
  | { kind: 'not'; test: Test }
  | { kind: 'all' | 'any'; tests: Test[] }
  | Statement;

export interface Choice {
  kind: 'choice';
  test: Test;
  then: Block;
  otherwise?: Block;
}

/** As a part, a block is the body of a method that is called there. */
export interface Block {
  kind: 'block';
  span: SourceSpan;
  parts: Part[];
}

export type Part = Statement | Choice | Block | { kind: 'return' };

/** A listener class or a lambda, with the way in which each of its methods chooses what to do for an event. */
export interface ListenerCode {
  /** As the probe names it: `demo.Editor$3` or `demo.Editor$$Lambda`. */
  type: string;
  /** A lambda has one, without a name. */
  callbacks: { name: string; body: Block }[];
}
