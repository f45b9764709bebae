import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatDiagnostic } from '../../../src-main/design/diagnostic.ts';
import { parseDesign } from '../../../src-main/design/parse-design.ts';
import { parseDuration } from '../../../src-main/design/parse-duration.ts';
import { applyEdits } from '../../../src-main/design/text-edit.ts';
import type { Model } from '../../../src-main/model/event.ts';
import { editorModel } from './editor-model.ts';

const members = (events: string, model: Model | undefined = editorModel, more = '') =>
  parseDesign(`partitions:\n  p:\n    events: ${events}\n${more}`, model).design.partitions[0]?.events.map(
    ({ name }) => name,
  );
const problems = (text: string, model?: Model) =>
  parseDesign(text, model).diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, 'd'));

const WHOLE = `target:
  command: java -jar "my app.jar"
  toolkit: swing
  environment: { LEVEL: 007 }
  fixtures:
    notes.txt: { text: no }
    ~/.rc: { from: files/rc }
  grants: { writable: out, network: yes }
  start-timeout: 1m30s
exclude: [Help/*, File/Print]
names: { Edit/Case/Upper: Shout }
set-up:
  - Login/User/type: 1.10
  - { event: Login/Key/type, value: '' }
  - Login/OK
values: { Edit/Paste: [null, 0x1] }
aggregates:
  copy all: [Edit/Copy, Shout]
  twice: [copy all, copy all]
partitions:
  clipboard:
    events: [Edit/Cut, Edit/Paste, twice]
    strength: auto
    length: 6
    focus: [{ events: [Edit/Cut, Edit/Paste], strength: 4 }]
constraints:
  - { event: Edit/Paste, requires: [Edit/Cut, Edit/Copy], at-most: 2 }
  - { event: Shout, not-directly-after: Edit/Cut }
  - { event: Edit/Cut, not-after: [File/Save], until: [File/New] }
  - { event: File/Quit, only: last }
oracles: { printed-traces: false, ignore: [^harmless], hang-timeout: 5s }
`;

describe('a whole design', () => {
  const { target, design, diagnostics } = parseDesign(WHOLE, editorModel);

  test('gives the target with its paths and values as written', () => {
    expect(diagnostics).toEqual([]);
    expect(target).toEqual({
      command: ['java', '-jar', 'my app.jar'],
      toolkit: 'swing',
      environment: { LEVEL: '007' },
      variables: {},
      fixtures: [
        { path: 'notes.txt', text: 'no' },
        { path: '~/.rc', from: 'files/rc' },
      ],
      grants: { readable: [], writable: ['out'], network: true },
      startTimeoutMs: 90_000,
    });
  });

  test('resolves patterns, names and aggregates to event ids', () => {
    expect(design.excluded).toEqual(['File/Print...', 'Help/About']);
    expect(design.setUp).toEqual([
      { event: 'Login/User/type', value: '1.10' },
      { event: 'Login/Key/type', value: '' },
      { event: 'Login/OK' },
    ]);
    expect(design.values).toEqual({ 'Edit/Paste': ['null', '0x1'] });
    expect(design.partitions).toMatchObject([
      { strength: 'auto', length: 6, focus: [{ events: ['Edit/Cut', 'Edit/Paste'], strength: 4 }] },
    ]);
    expect(design.partitions[0]?.events[2]?.steps.map(({ event }) => event)).toEqual([
      'Edit/Copy',
      'Edit/Case/Upper',
      'Edit/Copy',
      'Edit/Case/Upper',
    ]);
    expect(design.partitions[0]?.events[2]?.inner).toEqual([
      { name: 'copy all', first: 0, last: 1 },
      { name: 'copy all', first: 2, last: 3 },
    ]);
    expect(design.rules).toEqual([
      { kind: 'requires', event: 'Edit/Paste', anyOf: ['Edit/Cut', 'Edit/Copy'] },
      { kind: 'at-most', event: 'Edit/Paste', times: 2 },
      { kind: 'not-directly-after', event: 'Edit/Case/Upper', anyOf: ['Edit/Cut'] },
      { kind: 'not-after', event: 'Edit/Cut', anyOf: ['File/Save'], until: ['File/New'] },
      { kind: 'only', event: 'File/Quit', position: 'last' },
    ]);
    expect(design.oracles).toMatchObject({ printedTraces: false, ignore: ['^harmless'], hangMs: 5000 });
  });

  test('can steer exploring before there is a model', () => {
    const early = parseDesign(WHOLE);
    expect(early.diagnostics).toEqual([]);
    expect(early.design.setUp).toEqual(design.setUp);
    expect(
      ['Help/Tips/Next', 'File/Print…', 'file/print', 'File/Printer', 'Help'].map(early.isExcluded),
    ).toEqual([true, true, true, false, false]);
  });

  test.each([
    ['a byte-order mark and CRLF', `\uFEFF${WHOLE.replaceAll('\n', '\r\n')}`],
    ['carriage returns alone', WHOLE.replaceAll('\n', '\r')],
    ['document markers', `# mine\n---\n${WHOLE}---\n`],
  ])('reads the same with %s', (_, text) => {
    expect(parseDesign(text, editorModel)).toMatchObject({ target, design, diagnostics: [] });
  });

  test('every example in the manual is valid', () => {
    const manual = readFileSync(new URL('../../../docs/design.md', import.meta.url), 'utf8');
    const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, example = '']) => example);
    expect(examples.length).toBeGreaterThan(2);
    expect(examples.flatMap((example) => problems(example))).toEqual([]);
  });
});

describe('event names', () => {
  test('a star crosses slashes, and skips menus and excluded events', () => {
    expect(members('[Edit/*]', editorModel, 'exclude: Edit/Cut')).toEqual([
      'Edit/Copy',
      'Edit/Paste',
      'Edit/Case/Upper',
    ]);
  });

  test('an exact id wins over a pattern, and nothing but a star is special', () => {
    expect(members('[Keys/*, "Keys/a?", "Keys/[x]*"]')).toEqual(['Keys/*', 'Keys/a?', 'Keys/[x], y']);
  });

  test('ellipses, colons and the form of accents do not matter', () => {
    expect(members(`[File/Print, File / Save…, ${'Keys/Größe'.normalize('NFD')}]`)).toEqual([
      'File/Print...',
      'File/Save',
      'Keys/Größe…',
    ]);
    expect(members('\n      - Keys/Go to:\n      - Edit/Cut')).toEqual(['Keys/Go to:', 'Edit/Cut']);
  });

  test('without a target they are taken as given, and patterns match the names in the design', () => {
    const { design, diagnostics } = parseDesign('partitions: { one: [a/x, a/y, 1, __proto__], two: [a/*] }');
    expect(diagnostics).toEqual([]);
    expect(design.partitions.map(({ events }) => events.map(({ name }) => name))).toEqual([
      ['a/x', 'a/y', '1', '__proto__'],
      ['a/x', 'a/y'],
    ]);
  });

  test('a recorded step may be one that exploring never met, but not a slip', () => {
    const steps = '[Find/keyboard: f5, Wizard/Finish, Edit/Pste]';
    expect(parseDesign(`aggregates: { a: ${steps} }`, editorModel).diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('Wizard/Finish') },
      { severity: 'error', message: expect.stringContaining('Edit/Pste') },
    ]);
  });

  test('a partial model only warns of an event that it lacks', () => {
    expect(problems('partitions: { p: [View/Zoom] }', { ...editorModel, complete: false })).toEqual([
      'd:1:19: warning: Unknown event "View/Zoom". Exploring stopped before it found one.',
    ]);
  });
});

describe('diagnostics', () => {
  test.each([
    ['partitons: {}', 'd:1:1: error: Unknown key "partitons". Did you mean "partitions"?'],
    ['partitions:\n  p: [Edit/Pste]', 'd:2:7: error: Unknown event "Edit/Pste". Did you mean "Edit/Paste"?'],
    ['partitions:\n  p: [Paste]', 'd:2:7: error: Unknown event "Paste". Did you mean "Edit/Paste"?'],
    ['partitions:\n\tp: [Edit/Cut]', 'd:2:1: error: YAML is indented with spaces'],
    ['```yaml\nexclude: [Help]\n```', 'd:1:1: error: A Markdown code fence'],
    ['exclude: [Help]\nset-up:\u00A0File', 'd:2:8: error: This is a no-break space'],
    ['exclude: [*/About]', 'd:1:11: error: YAML reads */About as an alias'],
    ['oracles: { ignore: "a(b" }', 'd:1:20: error: Invalid regular expression'],
    ['partitions: { p: [Edit/Cut, File/Quit] }', 'd:1:15: warning: "File/Quit" ends the program'],
    ['partitions: { p: { events: "*", strength: 6 } }\nexclude: File/Quit', 'd:1:43: error: "p" has'],
    [
      'partitions: { p: [Edit/Cut, Edit/Paste] }\nconstraints: { event: Edit/Paste, requires: Edit/Copy }',
      'd:2:14: warning: The rules make "Edit/Paste" impossible in "p": Edit/Paste needs Edit/Copy earlier in the test.',
    ],
  ])('a quick fix mends %j', (text, expected) => {
    expect(problems(text, editorModel)).toEqual([expect.stringContaining(expected)]);
    const fix = parseDesign(text, editorModel).diagnostics[0]?.fixes[0];
    expect(problems(applyEdits(text, fix?.edits ?? []), editorModel)).toEqual([]);
  });

  test.each([
    [
      'aggregates:\n  a: [b]\n  b: [x, a]',
      'd:3:10: error: The aggregate "a" contains itself, in the cycle a → b → a.',
    ],
    [
      'partitions: { p: [a, b, c] }\nconstraints: [{ event: a, requires: a }]',
      'd:2:15: error: The rules make "a" impossible',
    ],
    [
      'partitions: { p: [a] }\nconstraints: [{ event: a, at-most: 1 }]',
      'every test of length 10 in "p" impossible',
    ],
    [
      'partitions: { p: { events: [a], strength: 3, length: 2 } }',
      'Strength 3 needs tests of at least 3 events',
    ],
    [
      'partitions: { p: { events: [a], strength: high } }',
      'Expected a whole number from 1 to 6, not "high".',
    ],
    ['partitions:\n  p: [a]\n  p: [b]', 'd:3:3: error: "p" is written twice.'],
    ['exclude: [a', 'd:1:12: error: This is not valid YAML'],
    ['target: { command: java -jar x.jar > log }', 'No shell runs the command'],
    ['target: { source: src }', 'The target needs a command'],
    ['target: { command: x, fixtures: { ../x: { text: y } } }', 'A fixture is a file in the working folder'],
    ['oracles: { ignore: "a|" }', 'would match everything'],
    ['just some words', 'Expected "key: value" lines'],
  ])('%j is explained', (text, expected) => {
    expect(problems(text)).toEqual([expect.stringContaining(expected)]);
  });

  const doubling = (line: (level: number) => string) =>
    Array.from({ length: 19 }, (_, level) => line(level + 1)).join('\n');

  test.each([
    ['size', '# padding\n'.repeat(60_000), 'characters'],
    ['patterns', `target: { command: x }\nexclude: [${'a*, '.repeat(10_000)}]`, 'patterns'],
    ['depth in brackets', '['.repeat(200_000), 'nested'],
    ['depth in dashes', '- '.repeat(200_000), 'nested'],
    ['aliases', `a0: &a0 [x]\n${doubling((n) => `a${n}: &a${n} [*a${n - 1}, *a${n - 1}]`)}`, 'aliases'],
    ['aggregates', `aggregates:\n${doubling((n) => `  a${n}: [a${n - 1}, a${n - 1}]`)}`, 'steps'],
  ])('a design past the limit on %s is refused', (_, text, expected) => {
    expect(problems(text)).toEqual([expect.stringContaining(expected)]);
  });

  test('no slip of the keyboard makes the parser throw or point outside the text', async () => {
    const slip = fc.tuple(
      fc.nat(WHOLE.length),
      fc.nat(20),
      fc.string({ unit: fc.constantFrom(...'[]{}:,-*&!?#"|> \n'), maxLength: 3 }),
    );
    await fc.assert(
      fc.property(slip, ([at, dropped, typed]) => {
        const text = WHOLE.slice(0, at) + typed + WHOLE.slice(at + dropped);
        return parseDesign(text, editorModel).diagnostics.every(
          ({ range }) => range.start >= 0 && range.start <= text.length,
        );
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test('durations', () => {
  expect(['500ms', '90', '1.5 m', '1h30m'].map(parseDuration)).toEqual([500, 90_000, 90_000, 5_400_000]);
  expect(['', 'soon', '-1s', '1h30', '2 days'].map(parseDuration)).toEqual(Array(5).fill(undefined));
});

test.each([
  ['exclude: [Edit/Pste]', '"Edit/Paste" would be performed'],
  ['exclude: [Paste]', '"Edit/Paste" would be performed'],
  ['exclude: [File/*]\nset-up: [File/New]', 'cannot be a set-up step'],
  ['exclude: [File/New]\naggregates: { begin: [File/New] }\nset-up: [begin]', 'cannot be a set-up step'],
])('%s is an error', (text, message) => {
  expect(parseDesign(text, editorModel).diagnostics).toMatchObject([
    { severity: 'error', message: expect.stringContaining(message) },
  ]);
});
