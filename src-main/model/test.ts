import type { z } from 'zod';
import type * as schema from './test-schema.ts';

/** A step with the way to its widget, so that a worker needs no model. */
export type PlannedStep = z.infer<typeof schema.plannedStep>;

export type TestOptions = z.infer<typeof schema.testOptions>;

export type TestCase = z.infer<typeof schema.testCase>;

/** Why a step could not be done. That is neither a pass nor a failure. */
export type Infeasible = z.infer<typeof schema.infeasible>;

/** A PNG in base64. */
export type Picture = string;

/** Properties by widget path: `{ 'Edit/Paste': { enabled: 'false' } }`. A painted area has `pixels`, a hash. */
export type GuiState = z.infer<typeof schema.guiState>;

/** How a step changed what the tester can do. */
export type Effects = z.infer<typeof schema.effects>;

export type PerformedStep = z.infer<typeof schema.performedStep>;

/** What a worker saw for the first time. */
export type Sighting = z.infer<typeof schema.sighting>;

/** Which coverage probes of one class or script have fired. */
export type ProbeHits = z.infer<typeof schema.probeHits>;

export type TestFinding = z.infer<typeof schema.testFinding>;

export type TestResult = z.infer<typeof schema.testResult>;

export function totalMs(steps: PerformedStep[]): number {
  return steps.reduce((sum, { ms }) => sum + ms, 0);
}

/** What a test took besides its steps, which is mostly its start. */
export function overheadMs({ ms, performed }: TestResult): number {
  return ms - totalMs(performed);
}

export function emptyResult(warm: boolean): TestResult {
  const lists = {
    outcomes: [],
    performed: [],
    findings: [],
    suppressed: [],
    sightings: [],
    windows: [],
    hits: [],
  };
  return { ...lists, ended: 'completed', log: '', inputs: 0, ms: 0, warm };
}
