import type { Finding } from '../model/finding.ts';
import type { PerformedStep, Picture } from '../model/test.ts';

export interface Ratio {
  covered: number;
  total: number;
}

export type ReportedStep = Pick<
  PerformedStep,
  'event' | 'value' | 'label' | 'gesture' | 'reaching' | 'target' | 'frame'
>;

export interface ReportedBug {
  id: number;
  status: 'new' | 'known' | 'fixed' | 'back';
  note: string;
  ignored: boolean;
  /** No step can be removed. */
  minimal: boolean;
  /** Replays in a new process, and how many of them failed in the same way. */
  tries: number;
  reproductions: number;
  finding: Finding;
  /** What was done, with the steps that only reach a widget. */
  film: ReportedStep[];
  startFrame?: Picture | undefined;
  failureFrame?: Picture | undefined;
  log: string;
  /** The path of its replay file. */
  replay?: string | undefined;
}

/** The input of every report. */
export interface RunReport {
  project: string;
  command: string[];
  /** In milliseconds since 1970. */
  startedAt: number;
  tests: number;
  events: number;
  seconds: number;
  bugs: ReportedBug[];
  /** One for each cause. */
  setApart: Finding[];
  coverage?: { lines: Ratio; methods: Ratio; branches?: Ratio } | undefined;
  partitions: { name: string; strength: number; tuples: Ratio & { feasible: number } }[];
  /** Sentences for the tester, such as what changed in the program. */
  notices: string[];
  /** Rows of the environment table, such as `{ Strategy: 'adaptive', Seed: '7', System: 'Linux 6.1' }`. */
  environment: Record<string, string>;
}

/** Whether a bug should fail a build. */
export function isOpen({ status, ignored }: Pick<ReportedBug, 'status' | 'ignored'>): boolean {
  return status !== 'fixed' && !ignored;
}
