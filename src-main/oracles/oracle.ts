import type { Exit } from '../desktop/sandbox.ts';
import type { Finding, OracleSettings } from '../model/finding.ts';
import type { Screen } from '../model/widget.ts';

/** What has happened between two looks at the program. */
export interface Evidence {
  /** What the target saw go wrong. */
  reported: Finding[];
  /** The whole lines that the program printed. */
  lines: string[];
  /** The stack traces and crash reports in those lines. */
  traces: Finding[];
  exit?: Exit | undefined;
  before: Screen;
  screen: Screen;
  /** The program has not yet offered a widget. */
  starting: boolean;
}

/** Tells of one way to fail. Whether a finding counts, and whether it is new, is decided elsewhere. */
export type Oracle = (evidence: Evidence, settings: OracleSettings) => Finding[];

/** Patterns see no more of a line than this, which bounds their cost. */
export const LINE_LENGTH = 2000;
