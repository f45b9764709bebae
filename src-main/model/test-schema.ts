import { z } from 'zod';
import { advice, checkTally, trial, weaving } from './check-schema.ts';
import { eventDescription, gesture, rect, step, windowDescription } from './event-schema.ts';
import { finding } from './finding-schema.ts';
import type { Snapshot } from './snapshot.ts';

export const MAX_STEPS = 10_000;

export const plannedStep = step.extend({
  reach: z.array(step).max(MAX_STEPS).optional(),
  check: trial.optional(),
});

export const testOptions = z.object({
  /** Start a new process, where a warm reset would do. */
  cold: z.boolean().optional(),
  /** Stop at the first step that cannot be done, where others skip it. Also waits longer, and finds moved widgets. */
  strict: z.boolean().optional(),
  /** Take a frame at the start and after each step. */
  film: z.boolean().optional(),
  /** Record the GUI's state at the start and after each step. */
  states: z.boolean().optional(),
  /** Take a picture of each window the first time that this worker sees it. */
  portraits: z.boolean().optional(),
  /** Take a frame at the test's end if there is any finding. */
  failureFrame: z.boolean().optional(),
  /** Keep watching this long after the last step, or until a new finding comes. Without it, the worker decides. */
  lingerMs: z.number().optional(),
  /** Begin no step after this long, so that what was done by a deadline is not lost. */
  timeLimitMs: z.number().optional(),
  weave: weaving.optional(),
  /** Nothing is woven among this many first steps, since their exact order is what the test covers. */
  unbroken: z.int().optional(),
  /** Overrides the oracle setting of the same name. */
  hangMs: z.number().optional(),
});

export const testCase = testOptions.extend({
  steps: z.array(plannedStep).max(MAX_STEPS),
});

export const infeasible = z.object({
  reason: z.enum(['missing', 'disabled', 'covered', 'not-accepted', 'excluded']),
  /** What was waited for and what was in the way, as a sentence. */
  detail: z.string(),
});

export const guiState = z.record(z.string(), z.record(z.string(), z.string()));

export const effects = z.object({
  appeared: z.array(z.string()),
  vanished: z.array(z.string()),
  enabled: z.array(z.string()),
  disabled: z.array(z.string()),
  /** Events whose widget changed its name, value, selection, choices or tick. */
  changed: z.array(z.string()),
  /** Window ids. */
  opened: z.array(z.string()),
  closed: z.array(z.string()),
});

export const performedStep = step.extend({
  label: z.string(),
  gesture,
  /** It was put in only to open a menu, tab or window for a later step. */
  reaching: z.boolean(),
  /** The index of the planned step that it is, or that it was put in for. */
  planned: z.int(),
  /** The executor put it in, to reach the planned step or to close a window in its way. */
  inserted: z.boolean(),
  effects,
  /** A hash of the windows and of what is enabled and ticked afterwards. */
  stateHash: z.number(),
  ms: z.number(),
  /** How much seldom-run code it ran: a quarter for each probe that was new to its worker, and less for the others. */
  rarity: z.number().optional(),
  /** It left a thread or a timer behind that had not finished, and may yet fail. */
  leftWork: z.boolean().optional(),
  /** It chose a file, which the program then showed as its document. */
  openedDocument: z.boolean().optional(),
  state: guiState.optional(),
  /** Where its widget was, in the frame before it. */
  target: rect.optional(),
  frame: z.base64().optional(),
});

export const sighting = eventDescription.extend({
  enabled: z.boolean(),
  /** The menus that it is in, outermost first. */
  menus: z.array(z.string()),
  /** The tabs whose pages it is on, outermost first. */
  tabs: z.array(z.string()).optional(),
  /** The index of the performed step that brought it on screen; -1 if it was there at the start. */
  after: z.int(),
});

export const probeHits = z.object({
  /** Identifies the exact code, so that hits from different workers can be merged. */
  id: z.string(),
  name: z.string(),
  count: z.int().nonnegative(),
  /** One bit a probe, lowest bit first, in base64. */
  bits: z.base64(),
  /** The index of the performed step that fired the new ones; -1 for the start. */
  after: z.int().optional(),
});

export const testFinding = finding.extend({
  /** The index of the last step that had been performed when it came; -1 for the start. */
  after: z.int(),
  /** For a property: the index of the first performed step of its try, and the one step that makes that try again. */
  trial: z.object({ from: z.int(), step: plannedStep }).optional(),
});

export const testResult = z.object({
  /** One for each planned step that was tried; steps after the program's end or the time limit have none. */
  outcomes: z.array(z.union([z.literal('done'), infeasible])),
  performed: z.array(performedStep),
  /** `failed` means that the program could not go on: it crashed, hung or passed a limit. */
  ended: z.enum(['completed', 'quit', 'failed']),
  /** One for each cause, in the order in which they came. The test goes on after one that the program survives. */
  findings: z.array(testFinding),
  /** The findings that have a `suppression`. */
  suppressed: z.array(testFinding),
  sightings: z.array(sighting),
  windows: z.array(windowDescription.extend({ portrait: z.base64().optional() })),
  /** Only classes in which this test fired a probe that its worker had not yet reported. */
  hits: z.array(probeHits),
  /** The fields that set-up steps typed into and that are not for a password. */
  plainFields: z.array(z.string()).optional(),
  /** What could not be measured or told for this program. */
  notices: z.array(z.string()).optional(),
  /** By the name of the property or invariant. */
  checks: z.record(z.string(), checkTally).optional(),
  /** Only what is new to its worker. */
  advice: z.array(advice).optional(),
  /** Only where a live session asks for it. */
  shown: z.object({ snapshot: z.custom<Snapshot>(), state: guiState }).optional(),
  startState: guiState.optional(),
  startFrame: z.base64().optional(),
  failureFrame: z.base64().optional(),
  /** The end of the program's output; only when there is a finding, suppressed or not. */
  log: z.string(),
  /** Clicks, drags, keys and texts, those that only reach a widget included. */
  inputs: z.int().nonnegative(),
  /** With the reset. */
  ms: z.number().nonnegative(),
  warm: z.boolean(),
  /** How much of `ms` had passed when the test was asked for, since it ran in a spare process. */
  aheadMs: z.number().optional(),
  /** Its spare process went on working while it waited. A replay would not wait, so the result confirms nothing. */
  aged: z.boolean().optional(),
  /** Why a warm restart was tried in vain, as a clause. */
  restartRefusal: z.string().optional(),
});
