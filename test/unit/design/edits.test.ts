import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasErrors } from '../../../src-main/design/diagnostic.ts';
import * as edits from '../../../src-main/design/edits.ts';
import { parseDesign } from '../../../src-main/design/parse-design.ts';
import { starterDesign } from '../../../src-main/design/starter-design.ts';
import { UserError } from '../../../src-main/model/user-error.ts';
import type { Rule } from '../../../src-main/model/rule.ts';
import { editorModel as model } from './editor-model.ts';

const LAYOUTS = {
  brackets: `# top
partitions:   # groups
  one:
    events: [Edit/Cut,  Edit/Copy]   # clipboard
    strength: 2      # enough

  # second
  two: [File/New]
# end`,
  dashes: `partitions:
    one:
        events:
        - Edit/Cut # cut
        # between
        - Edit/Copy
    two:
        - File/New   # new
exclude: Help/About # noisy
`,
  'brackets over lines': `partitions:
  one:
    events:
      [
        Edit/Cut, # cut
        Edit/Copy # copy
      ]
  two: { events: [File/New,] } # new
`,
  patterns: `\uFEFFpartitions:\r\n  one:\r\n    events: [Edit/C*] # most\r\n  two: # none yet\r\n`,
  json: `{"partitions": {"one": {"events": ["Edit/Cut"]}, "two": {}}} # generated\n`,
};

const commentsOf = (text: string) => text.match(/#[^\r\n]*/g)?.sort();
const board = (text: string) =>
  Object.fromEntries(
    parseDesign(text, model).outline.partitions.map(({ name, events }) => [
      name,
      events.map((event) => event.name).sort(),
    ]),
  );

test('a move touches nothing but the two lists', () => {
  expect(edits.moveEvents(LAYOUTS.brackets, 'one', 'two', ['Edit/Copy'], model)).toBe(
    LAYOUTS.brackets.replace(',  Edit/Copy', '').replace('File/New', 'File/New, Edit/Copy'),
  );
});

test('taking an event out of a pattern lists the others', () => {
  expect(edits.removeEvents(LAYOUTS.patterns, 'one', ['Edit/Copy'], model)).toContain(
    '[Edit/Cut, Edit/Case/Upper] # most',
  );
  expect(edits.includeEvents('exclude: [File/*]', ['File/Save'], model)).toBe(
    'exclude: [File/New, File/Print..., File/Quit]',
  );
});

test.each(Object.entries(LAYOUTS))(
  'any edits to %s keep the board in step and every comment',
  async (_, start) => {
    const ids = model.events.map(({ id }) => id).filter((id) => id !== 'Help/About');
    const action = fc.record({
      kind: fc.constantFrom(
        'add',
        'add',
        'remove',
        'remove',
        'strength',
        'rename',
        'create',
        'delete',
        'rule',
      ),
      pick: fc.nat(),
      events: fc.subarray(ids),
      name: fc.constantFrom('a: b', '- x', 'Größe', '"', '[', '1'),
    });
    await fc.assert(
      fc.property(fc.array(action, { maxLength: 8 }), (actions) => {
        let text = start;
        const expected = new Map(Object.entries(board(text)));
        for (const [turn, { kind, pick, events, name }] of actions.entries()) {
          const fresh = `${name}${turn}`;
          const [partition, members] = [...expected][pick % expected.size] ?? [];
          if (kind === 'create' || partition === undefined || !members) {
            text = edits.addPartition(text, fresh, events);
            expected.set(fresh, events.toSorted());
          } else if (kind === 'add') {
            text = edits.addEvents(text, partition, events, model);
            expected.set(partition, [...new Set([...members, ...events])].sort());
          } else if (kind === 'remove') {
            text = edits.removeEvents(text, partition, events, model);
            expected.set(
              partition,
              members.filter((id) => !events.includes(id)),
            );
          } else if (kind === 'rename') {
            text = edits.renamePartition(text, partition, fresh);
            expected.set(fresh, members).delete(partition);
          } else if (kind === 'delete') {
            text = edits.removePartition(text, partition);
            expected.delete(partition);
          } else if (kind === 'rule')
            text = edits.addRule(text, { kind: 'at-most', event: 'Keys/*', times: 10 });
          else text = edits.setStrength(text, partition, 'auto');
          expect(hasErrors(parseDesign(text, model).diagnostics), text).toBe(false);
          expect(board(text), text).toEqual(Object.fromEntries(expected));
          expect(commentsOf(text), text).toEqual(commentsOf(start));
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  },
);

test('what is written reads back, whatever its characters', async () => {
  const text = fc.string({ unit: 'binary', maxLength: 12 });
  await fc.assert(
    fc.property(fc.oneof(text, fc.string()), (value) => {
      const command = ['run', value];
      const steps = [{ event: 'Keys/[x], y', value }, { event: 'Keys/Go to:' }];
      const written = edits.addAggregate(edits.addSetUp(starterDesign({ command }), steps), 'both', steps);
      const { target, design, outline, diagnostics } = parseDesign(written, model);
      expect([target?.command, design.setUp, outline.aggregates[0]?.steps, diagnostics]).toEqual([
        command,
        steps,
        steps,
        [],
      ]);
    }),
    { seed: 1 },
  );
});

test('every kind of rule reads back', () => {
  const rules: Rule[] = [
    { kind: 'requires', event: 'Edit/Paste', anyOf: ['Edit/Cut', 'Keys/*'] },
    { kind: 'not-directly-after', event: 'Edit/Cut', anyOf: ['Edit/Cut'] },
    { kind: 'not-after', event: 'Edit/Cut', anyOf: ['File/Save'], until: ['File/New'] },
    { kind: 'at-most', event: 'File/Save', times: 1 },
    { kind: 'only', event: 'File/Quit', position: 'last' },
  ];
  expect(parseDesign(rules.reduce(edits.addRule, ''), model).design.rules).toEqual(rules);
});

test('uses of a name follow when the event is renamed again or loses the name', () => {
  const named = edits.addPartition(edits.renameEvent('', 'Edit/Cut', 'Snip', model), 'p', ['Snip']);
  const renamed = edits.renameEvent(named, 'Edit/Cut', 'Clip', model);
  expect(renamed).toBe(named.replaceAll('Snip', 'Clip'));
  expect(parseDesign(edits.renameEvent(renamed, 'Edit/Cut', '', model), model)).toMatchObject({
    design: { names: {}, partitions: [{ events: [{ name: 'Edit/Cut' }] }] },
    diagnostics: [],
  });
});

test('an excluded star is no wildcard while exploring', () => {
  const { isExcluded } = parseDesign(
    edits.excludeEvents(starterDesign({ command: ['x'] }), ['Keys/*'], model),
  );
  expect(['Keys/*', 'Keys/a?'].map(isExcluded)).toEqual([true, false]);
});

test('a new target keeps the rest of the old one', () => {
  const text = 'target:\n  command: old # mine\n  source: src\n  toolkit: swing\n';
  expect(edits.setTarget(text, { command: ['new', 'x'] })).toBe(
    'target:\n  command: [new, x] # mine\n  toolkit: swing\n',
  );
});

test('a design that moves keeps pointing at the same files', () => {
  const text =
    'target:\n  command: ./run\n  source: src\n  fixtures: { a: { from: b } }\n  grants: { writable: [out] }\n';
  expect(parseDesign(edits.movePaths(text, (path) => `../old/${path}`)).target).toMatchObject({
    command: ['./run'],
    folder: '../old/.',
    source: '../old/src',
    fixtures: [{ path: 'a', from: '../old/b' }],
    grants: { writable: ['../old/out'] },
  });
});

test('adopted partitions read back as they were', () => {
  const { partitions } = parseDesign(LAYOUTS.dashes, model).design;
  const text = edits.adoptPartitions('partitions: # none yet\nexclude: Help/About\n', partitions);
  expect(parseDesign(text, model).design.partitions).toEqual(partitions);
});

test('broken YAML is left alone', () => {
  expect(() => edits.addPartition('exclude: [a', 'p')).toThrow(UserError);
});

test('an exclusion in another case is no mistake, and can be taken back', () => {
  const text = 'exclude: [file/*, help/about]';
  expect(parseDesign(text, model).diagnostics).toEqual([]);
  expect(edits.includeEvents(text, ['File/Save', 'Help/About'], model)).toBe(
    'exclude: [File/New, File/Print..., File/Quit]',
  );
});

test('a label that ends in a colon survives when its list gains a strength', () => {
  const text = edits.setStrength('partitions:\n  one:\n    - Keys/Go to:\n    - Edit/Cut\n', 'one', 3);
  expect(parseDesign(text, model).diagnostics).toEqual([]);
  expect(board(text)).toEqual({ one: ['Edit/Cut', 'Keys/Go to:'] });
});

test('a comma below a comment is found in a file with CRLF', () => {
  const text = 'partitions:\n  one: [\n    Edit/Cut # cut\n    , Edit/Copy\n    ]\n';
  const without = (saved: string) => edits.removeEvents(saved, 'one', ['Edit/Cut'], model);
  const edited = without(text.replaceAll('\n', '\r\n'));
  expect(edited.replaceAll('\r', '')).toBe(without(text));
  expect(board(edited)).toEqual({ one: ['Edit/Copy'] });
});
