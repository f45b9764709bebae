import { z } from 'zod';
import { plannedSteps } from '../../files/replay-schema.ts';
import type {
  Effects,
  PerformedStep,
  ProbeHits,
  Sighting,
  TestCase,
  TestFinding,
  TestResult,
} from '../../model/test.ts';
import type { Wiring } from '../../model/widget.ts';

/** Parsing drops a field that its schema lacks, so the compiler is made to ask for every one. */
type Fields<Type> = { [Key in keyof Required<Type>]: z.ZodType<Type[Key]> };

const text = z.string();
const texts = z.array(text);
const flag = z.boolean().optional();
const ms = z.number().optional();
const picture = z.base64().optional();
const rect = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }).optional();
const guiState = z.record(text, z.record(text, text)).optional();
/** Roles are only ever compared, so one that is not known does no harm. */
const role = text.transform((name) => name as Sighting['role']);
const gesture = z.enum([
  ...(['click', 'double-click', 'context-menu', 'drag', 'type', 'choose-file'] as const),
  ...(['select', 'open', 'slide', 'key', 'close'] as const),
]);

export const testCase = z.object({
  steps: plannedSteps,
  cold: flag,
  strict: flag,
  film: flag,
  states: flag,
  portraits: flag,
  failureFrame: flag,
  lingerMs: ms,
  timeLimitMs: ms,
  hangMs: ms,
} satisfies Fields<TestCase>);

const effects = z.object({
  appeared: texts,
  vanished: texts,
  enabled: texts,
  disabled: texts,
  changed: texts,
  opened: texts,
  closed: texts,
} satisfies Fields<Effects>);

const performedStep = z.object({
  event: text,
  value: text.optional(),
  label: text,
  gesture,
  reaching: z.boolean(),
  planned: z.int(),
  inserted: z.boolean(),
  effects,
  stateHash: z.number(),
  ms: z.number(),
  rarity: z.number().optional(),
  leftWork: flag,
  state: guiState,
  target: rect,
  frame: picture,
} satisfies Fields<PerformedStep>);

const finding = z.object({
  kind: z.enum(['exception', 'exit', 'hang', 'state']),
  origin: z.enum(['uncaught', 'printed', 'process', 'frozen', 'log', 'dialog', 'critical', 'difference']),
  message: text,
  stack: text,
  frames: z
    .array(
      z.object({
        name: text,
        stableName: text,
        owner: text,
        place: text,
        own: z.boolean(),
        roles: z.array(z.enum(['glue', 'guard', 'basic', 'input', 'probe', 'nameless'])),
      }),
    )
    .optional(),
  errorType: text.optional(),
  exhausted: z.enum(['stack', 'memory']).optional(),
  samples: z.int().optional(),
  suppression: z
    .object({ reason: z.enum(['ignored', 'sandbox', 'limit', 'probe', 'refused-input']), explanation: text })
    .optional(),
  deadlocked: flag,
  delayMs: ms,
  after: z.int(),
  difference: z
    .object({ widget: text, property: text, expected: text, actual: text, referenceFrame: picture })
    .optional(),
} satisfies Fields<TestFinding>);

const wiring = z.object({
  listeners: z.array(z.object({ kind: text, type: text, identity: z.number(), own: z.boolean() })),
  command: text.optional(),
  field: text.optional(),
} satisfies Fields<Wiring>);

const sighting = z.object({
  id: text,
  label: text,
  gesture,
  role,
  window: text,
  bounds: rect,
  choices: texts.optional(),
  stroke: text.optional(),
  numeric: flag,
  wiring: wiring.optional(),
  enabled: z.boolean(),
  menus: texts,
  tabs: texts.optional(),
  after: z.int(),
} satisfies Fields<Sighting>);

const probeHits = z.object({
  id: text,
  name: text,
  count: z.int().nonnegative(),
  bits: z.base64(),
  after: z.int().optional(),
} satisfies Fields<ProbeHits>);

const infeasible = z.object({
  reason: z.enum(['missing', 'disabled', 'covered', 'not-accepted', 'excluded']),
  detail: text,
});

const window = z.object({
  id: text,
  title: text,
  modal: z.boolean(),
  width: z.number(),
  height: z.number(),
  portrait: picture,
} satisfies Fields<TestResult['windows'][number]>);

export const testResult = z.object({
  outcomes: z.array(z.union([z.literal('done'), infeasible])),
  performed: z.array(performedStep),
  ended: z.enum(['completed', 'quit', 'failed']),
  findings: z.array(finding),
  suppressed: z.array(finding),
  sightings: z.array(sighting),
  windows: z.array(window),
  hits: z.array(probeHits),
  plainFields: texts.optional(),
  startState: guiState,
  startFrame: picture,
  failureFrame: picture,
  log: text,
  inputs: z.int().nonnegative(),
  ms: z.number().nonnegative(),
  warm: z.boolean(),
} satisfies Fields<TestResult>);
