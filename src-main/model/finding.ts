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

/** Something wrong that an oracle saw. */
export interface Finding {
  kind: FailureKind;
  origin: 'uncaught' | 'printed' | 'process' | 'frozen' | 'log' | 'dialog' | 'critical' | 'difference';
  /** One line, such as `java.lang.IllegalStateException: no layer` or `Killed by SIGSEGV`. */
  message: string;
  /** The stack or thread dump, as the program's runtime prints it. May be empty. */
  stack: string;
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
  /** Findings whose message or stack matches are dropped. */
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
