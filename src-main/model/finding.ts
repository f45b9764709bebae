export type FailureKind = 'exception' | 'exit' | 'hang' | 'state';

/** One property of one widget, as the reference build had it and as the build under test has it. */
export interface Difference {
  widget: string;
  /** `present` says whether the widget is there at all, and `pixels` how a painted area looks. */
  property: string;
  expected: string;
  actual: string;
  /** The reference build's screen at that step, as a PNG in base64. */
  referenceFrame?: string;
}

/** Why a worker does not count a finding against the program. */
export interface Suppression {
  /** `ignored` is by a pattern in the design. `limit` is one of the sandbox's limits. */
  reason: 'ignored' | 'sandbox' | 'limit' | 'probe' | 'refused-input';
  /** The evidence and the remedy, for the tester. */
  explanation: string;
}

/**
 * `glue` only passes an event on, and differs between a menu item and its toolbar button. A `guard` throws on behalf of
 * its caller. `basic` is a language's core library, `input` the toolkit handling a click or key, and `probe` Rummage's own.
 * A `nameless` function has no name of its own, and so shares one with others in its file.
 */
export type FrameRole = 'glue' | 'guard' | 'basic' | 'input' | 'probe' | 'nameless';

/** One call in a stack. */
export interface Frame {
  /** Such as `demo.Editor$3.actionPerformed`, or `editor.py:save` where names alone say too little. */
  name: string;
  /** The name without the numbers that a build gives to anonymous code. */
  stableName: string;
  /** The outermost class that it is in. */
  owner: string;
  /** The file and line. It holds for one build only. */
  place: string;
  /** Whether it is the program's code rather than its runtime's. */
  own: boolean;
  roles: FrameRole[];
}

/** Something wrong that an oracle saw. */
export interface Finding {
  kind: FailureKind;
  origin: 'uncaught' | 'printed' | 'process' | 'frozen' | 'log' | 'dialog' | 'critical' | 'difference';
  /** One line that names the root cause, such as `java.lang.IllegalStateException: no layer` or `Killed by SIGSEGV`. */
  message: string;
  /** The stack or thread dump, as the program's runtime prints it. May be empty. */
  stack: string;
  /** The calls that led to the root cause, or in a hang those that never returned; innermost first. */
  frames?: Frame[];
  /** The root cause's type, such as `java.io.IOException` or `heap-use-after-free`. */
  errorType?: string;
  /** What the program ran out of. */
  exhausted?: 'stack' | 'memory';
  /** For a hang, how many looks at the frozen thread its frames come from. */
  samples?: number;
  /** Set when the finding does not count against the program. */
  suppression?: Suppression;
  /** Set for a hang in which threads wait for each other, so that no wait could end it. */
  deadlocked?: boolean;
  /** How long after its step had ended it came. Absent if it came during the step. */
  delayMs?: number;
  difference?: Difference;
}

/** Patterns are regular expressions. */
export interface OracleSettings {
  /** Whether a stack trace that the program catches and prints is a failure. */
  printedTraces: boolean;
  logPatterns: string[];
  dialogPatterns: string[];
  /** Findings whose message or stack matches are suppressed as `ignored`. */
  ignore: string[];
  /** How long the program may keep from answering, not counting time that a busy machine took from it. */
  hangMs: number;
}

export const DEFAULT_ORACLES: OracleSettings = {
  printedTraces: true,
  logPatterns: [],
  dialogPatterns: [],
  ignore: [],
  hangMs: 10_000,
};
