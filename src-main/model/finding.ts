import type { z } from 'zod';
import type * as schema from './finding-schema.ts';

/** One property of one widget, as the reference build had it and as the build under test has it. */
export type Difference = z.infer<typeof schema.difference>;

/** Why a worker does not count a finding against the program. */
export type Suppression = z.infer<typeof schema.suppression>;

/**
 * `glue` only passes an event on, and differs between a menu item and its toolbar button. A `guard` throws on behalf of
 * its caller. `basic` is a language's core library, `input` the toolkit handling a click or key, and `probe` Rummage's own.
 * A `nameless` function has no name of its own, and so shares one with others in its file.
 */
export type FrameRole = z.infer<typeof schema.frameRole>;

/** One call in a stack. */
export type Frame = z.infer<typeof schema.frame>;

/** Something wrong that an oracle saw. */
export type Finding = z.infer<typeof schema.finding>;

/** Patterns are regular expressions. */
export type OracleSettings = z.infer<typeof schema.oracleSettings>;

export const DEFAULT_ORACLES: OracleSettings = {
  printedTraces: true,
  logPatterns: [],
  dialogPatterns: [],
  ignore: [],
  hangMs: 10_000,
};
