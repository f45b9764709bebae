import { z } from 'zod';

export const nothing = z.undefined();
export const rowId = z.int().positive();
export const name = z.string().trim().min(1).max(200);
export const path = z.string().min(1).max(4096);
export const text = z.string().max(8_000_000);
export const program = z.object({
  command: z.array(z.string()).min(1),
  folder: path,
  source: path.optional(),
});
export const queueUrl = z.string().max(4096).optional();
export const theme = z.enum(['system', 'light', 'dark']);

const step = z.object({ event: z.string().min(1), value: z.string().optional() });
const assertion = z.object({ widget: z.string(), property: z.string(), expected: z.string() });
const MAX_STEPS = 10_000;
export const steps = z.array(step).max(MAX_STEPS);

export const runSettings = z.object({
  strategy: z.string(),
  budgetMs: z.int().positive(),
  workers: z.int().min(1).max(256),
  seed: z.int().nonnegative(),
});

export const jobControl = z.enum(['pause', 'resume', 'watch', 'unwatch']);

export const ofProject = z.object({ projectId: rowId });
export const ofRun = z.object({ runId: rowId });
export const ofBug = z.object({ bugId: rowId });
export const recording = ofProject.extend({
  steps: z.array(step.extend({ assertions: z.array(assertion).optional() })).max(MAX_STEPS),
  revisionId: rowId.optional(),
});
