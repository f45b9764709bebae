import type { BuiltInName } from '../model/check.ts';
import { TOOLKIT_NAMES } from '../model/program.ts';

/** What may be written at one place in the document. It drives checking, completion and hovers. */
export interface Shape {
  about: string;
  /** The keys of this map, or of each map in this list. */
  keys?: Record<string, Shape>;
  /** The shape of each value, where the tester chooses the keys. */
  each?: Shape;
  /** Whether event names are written as its values or as its keys. */
  events?: 'values' | 'keys';
  choices?: readonly string[];
}

const YES_NO = ['true', 'false'];
const STRENGTHS = ['1', '2', '3', '4', '5', '6'];

export const POSITIONS = ['first', 'last'] as const;

const STRENGTH_EXPLAINED =
  'How many events are tried in every order, at every place in a test. 2 covers each pair, 3 each triple. Higher finds deeper bugs and takes many more tests.';

export const GRANT_KEYS = {
  readable: { about: 'Paths that the sandbox would hide, as in your home, and that the program must read.' },
  writable: { about: 'Real paths that the program may change. Tests can destroy what is in them.' },
  network: { about: 'Lets the program use the network.', choices: YES_NO },
} satisfies Record<string, Shape>;

export const FIXTURE_KEYS = {
  from: { about: 'A file to copy, relative to the design.' },
  text: { about: 'The content of the file.' },
} satisfies Record<string, Shape>;

export const VARIABLE_KEYS = {
  variable: { about: 'The variable of your own environment that has the value. Use it for secrets.' },
} satisfies Record<string, Shape>;

export const TARGET_KEYS = {
  command: { about: 'What starts the program: a list of words, or one line as in a shell.' },
  folder: { about: "Where the command's relative paths start from. The design's own folder by default." },
  source: { about: "The folder with the program's Java source. Turns mining on." },
  encoding: { about: "The encoding of the Java source, as for javac's -encoding. UTF-8 by default." },
  toolkit: { about: "The program's GUI toolkit. Detected by default.", choices: TOOLKIT_NAMES },
  environment: {
    about: 'Environment variables for the program, as NAME: value.',
    each: { about: 'A value, or { variable: NAME } to take it from your environment.', keys: VARIABLE_KEYS },
  },
  fixtures: {
    about: 'Files that every test starts with, by their path in the working folder, or in the home after ~/.',
    each: { about: 'A file that every test starts with.', keys: FIXTURE_KEYS },
  },
  documents: {
    about: 'A folder of your own documents. Every test starts with copies, which file dialogs are offered.',
  },
  grants: { about: 'What the program may do outside its sandbox.', keys: GRANT_KEYS },
  'start-timeout': { about: 'How long to wait for the first window. 30s by default.' },
} satisfies Record<string, Shape>;

export const STEP_KEYS = {
  event: { about: 'The event to perform.', events: 'values' },
  value: { about: 'The text to type, the choice to select or the place to click.', keys: VARIABLE_KEYS },
} satisfies Record<string, Shape>;

export const FOCUS_KEYS = {
  events: { about: "Some of the partition's events.", events: 'values' },
  strength: { about: STRENGTH_EXPLAINED, choices: STRENGTHS },
} satisfies Record<string, Shape>;

export const PARTITION_KEYS = {
  events: {
    about: 'Events, aggregates and patterns to test together. * matches any text.',
    events: 'values',
  },
  strength: {
    about: `${STRENGTH_EXPLAINED} auto is the highest that fits the budget.`,
    choices: [...STRENGTHS, 'auto'],
  },
  length: { about: 'The number of events in each test. 10 by default.' },
  focus: { about: 'Subsets of the events to cover at a higher strength.', keys: FOCUS_KEYS },
} satisfies Record<string, Shape>;

export const CONSTRAINT_KEYS = {
  event: { about: 'The event, aggregate or pattern that the rule is about.', events: 'values' },
  requires: { about: 'One of these must come earlier in the test.', events: 'values' },
  'not-directly-after': { about: 'The event never comes straight after one of these.', events: 'values' },
  'not-after': { about: 'The event never comes anywhere after one of these.', events: 'values' },
  until: { about: 'One of these lifts "not-after" again.', events: 'values' },
  'at-most': { about: 'How often the event may occur in one test.' },
  only: { about: 'The one place in a test where the event may occur.', choices: POSITIONS },
} satisfies Record<string, Shape>;

export const ORACLE_KEYS = {
  'printed-traces': {
    about: 'Whether a stack trace that the program prints is a failure. true by default.',
    choices: YES_NO,
  },
  'log-patterns': { about: "Regular expressions that make a line of the program's output a failure." },
  'dialog-patterns': { about: "Regular expressions that make a dialog's text a failure." },
  ignore: {
    about: 'Regular expressions for known noise. A failure whose message or stack matches is ignored.',
  },
  'hang-timeout': { about: 'How long the program may keep from answering. 10s by default.' },
} satisfies Record<string, Shape>;

const property = (about: string): Shape => ({ about: `${about} false switches it off.`, events: 'values' });

export const PROPERTY_KEYS = {
  undo: property('An edit, then Undo, gives the document as it was. Name the Undo event.'),
  redo: property('Undo, then Redo, gives the document as it was after the edit. Name the Redo event.'),
  cancel: property('Changes in a dialog, then Cancel, change nothing. Name the Cancel buttons.'),
  toggle: property('A view option, switched twice, changes nothing. Name the options.'),
  'save-and-open': property('Save as, New, then Open gives the same document. Name those three events.'),
  leak: property('Opening and closing a window leaves nothing running. Name the events that open windows.'),
} satisfies Record<BuiltInName, Shape>;

export const DOCUMENT_KEYS = {
  target: { about: 'The program to test.', keys: TARGET_KEYS },
  exclude: { about: 'Events and patterns that no test performs. * matches any text.', events: 'values' },
  'set-up': {
    about: 'Steps performed after every start, such as a login.',
    events: 'values',
    keys: STEP_KEYS,
  },
  names: { about: 'Your own names for events, as event: name.', events: 'keys' },
  values: {
    about: 'What to type or choose in place of the built-in values, as event: [values].',
    events: 'keys',
  },
  aggregates: {
    about: 'Several steps that count as one event.',
    each: { about: 'An aggregate: these steps count as one event.', events: 'values', keys: STEP_KEYS },
  },
  partitions: {
    about: 'Groups of events that affect each other, and so are tested together.',
    each: { about: 'A partition: its events are tested together.', events: 'values', keys: PARTITION_KEYS },
  },
  constraints: { about: 'Rules on the order of events in a test.', keys: CONSTRAINT_KEYS },
  'minimum-reach': {
    about:
      'The share of the events, such as 80%, below which a run has no verdict. Excluded events do not count.',
  },
  oracles: { about: 'What counts as a failure, besides crashes.', keys: ORACLE_KEYS },
  properties: {
    about: 'The built-in checks for wrong results. false switches all off.',
    events: 'values',
    keys: PROPERTY_KEYS,
  },
  checks: { about: 'A TypeScript file with your own invariants and properties, relative to the design.' },
} satisfies Record<string, Shape>;

export const DOCUMENT: Shape = { about: 'A design.', keys: DOCUMENT_KEYS };

/** What may be written under a key of a map of this shape. */
export function shapeUnder(shape: Shape | undefined, key: string): Shape | undefined {
  return shape?.keys && Object.hasOwn(shape.keys, key) ? shape.keys[key] : shape?.each;
}
