import type { EventDescription, EventId, Gesture, Step, WindowDescription } from './event.ts';
import type { Finding } from './finding.ts';
import type { Rect } from './geometry.ts';

/** A step with the way to its widget, so that a worker needs no model. */
export interface PlannedStep extends Step {
  reach?: Step[];
}

export interface TestOptions {
  /** Start a new process, where a warm reset would do. */
  cold?: boolean;
  /** Stop at the first step that cannot be done, where others skip it. Also waits longer, and finds moved widgets. */
  strict?: boolean;
  /** Take a frame at the start and after each step. */
  film?: boolean;
  /** Record the GUI's state at the start and after each step. */
  states?: boolean;
  /** Take a picture of each window the first time that this worker sees it. */
  portraits?: boolean;
  /** Take a frame at the test's end if there is any finding. */
  failureFrame?: boolean;
  /** Keep watching this long after the last step, or until a new finding comes. Without it, the worker decides. */
  lingerMs?: number;
  /** Begin no step after this long, so that what was done by a deadline is not lost. */
  timeLimitMs?: number;
  /** Overrides the oracle setting of the same name. */
  hangMs?: number;
}

export interface TestCase extends TestOptions {
  steps: PlannedStep[];
}

/** Why a step could not be done. That is neither a pass nor a failure. */
export interface Infeasible {
  reason: 'missing' | 'disabled' | 'covered' | 'not-accepted' | 'excluded';
  /** What was waited for and what was in the way, as a sentence. */
  detail: string;
}

/** A PNG in base64. */
export type Picture = string;

/** Properties by widget path: `{ 'Edit/Paste': { enabled: 'false' } }`. A painted area has `pixels`, a hash. */
export type GuiState = Record<string, Record<string, string>>;

/** How a step changed what the tester can do. */
export interface Effects {
  appeared: EventId[];
  vanished: EventId[];
  enabled: EventId[];
  disabled: EventId[];
  /** Events whose widget changed its name, value, selection, choices or tick. */
  changed: EventId[];
  /** Window ids. */
  opened: string[];
  closed: string[];
}

export interface PerformedStep extends Step {
  label: string;
  gesture: Gesture;
  /** It was put in only to open a menu, tab or window for a later step. */
  reaching: boolean;
  /** The index of the planned step that it is, or that it was put in for. */
  planned: number;
  /** The executor put it in, to reach the planned step or to close a window in its way. */
  inserted: boolean;
  effects: Effects;
  /** A hash of the windows and of what is enabled and ticked afterwards. */
  stateHash: number;
  ms: number;
  /** How much seldom-run code it ran: a quarter for each probe that was new to its worker, and less for the others. */
  rarity?: number;
  /** It left a thread or a timer behind that had not finished, and may yet fail. */
  leftWork?: boolean;
  state?: GuiState;
  /** Where its widget was, in the frame before it. */
  target?: Rect;
  frame?: Picture;
}

/** What a worker saw for the first time. */
export interface Sighting extends EventDescription {
  enabled: boolean;
  /** The menus that it is in, outermost first. */
  menus: EventId[];
  /** The tabs whose pages it is on, outermost first. */
  tabs?: EventId[];
  /** The index of the performed step that brought it on screen; -1 if it was there at the start. */
  after: number;
}

/** Which coverage probes of one class or script have fired. */
export interface ProbeHits {
  /** Identifies the exact code, so that hits from different workers can be merged. */
  id: string;
  name: string;
  count: number;
  /** One bit a probe, lowest bit first, in base64. */
  bits: string;
  /** The index of the performed step that fired the new ones; -1 for the start. */
  after?: number;
}

export interface TestFinding extends Finding {
  /** The index of the last step that had been performed when it came; -1 for the start. */
  after: number;
}

export interface TestResult {
  /** One for each planned step that was tried; steps after the program's end or the time limit have none. */
  outcomes: ('done' | Infeasible)[];
  performed: PerformedStep[];
  /** `failed` means that the program could not go on: it crashed, hung or passed a limit. */
  ended: 'completed' | 'quit' | 'failed';
  /** One for each cause, in the order in which they came. The test goes on after one that the program survives. */
  findings: TestFinding[];
  /** The findings that have a `suppression`. */
  suppressed: TestFinding[];
  sightings: Sighting[];
  windows: (WindowDescription & { portrait?: Picture })[];
  /** Only classes in which this test fired a probe that its worker had not yet reported. */
  hits: ProbeHits[];
  /** The fields that set-up steps typed into and that are not for a password. */
  plainFields?: EventId[];
  startState?: GuiState;
  startFrame?: Picture;
  failureFrame?: Picture;
  /** The end of the program's output; only when there is a finding, suppressed or not. */
  log: string;
  /** Clicks, drags, keys and texts, those that only reach a widget included. */
  inputs: number;
  /** With the reset. */
  ms: number;
  warm: boolean;
}

export function totalMs(steps: PerformedStep[]): number {
  return steps.reduce((sum, { ms }) => sum + ms, 0);
}

/** What a test took besides its steps, which is mostly its start. */
export function overheadMs({ ms, performed }: TestResult): number {
  return ms - totalMs(performed);
}
