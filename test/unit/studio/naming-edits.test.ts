import { expect, test } from 'vitest';
import { parseDesign } from '../../../src-main/design/parse-design.ts';
import * as edits from '../../../src-renderer/lib/naming-edits.ts';
import { editorModel as model } from '../design/editor-model.ts';

const DESIGN = `names: { Edit/Copy: copy }
aggregates: { both: [Edit/Copy, Edit/Paste] }
partitions: { one: [Edit/Copy], two: [Edit/Paste] }
`;
const STEPS = [{ event: 'Edit/Paste' }];

test.each(['copy', 'both', 'Edit/Copy'])('neither an event nor an aggregate may take the name %s', (name) => {
  expect(() => edits.withEventName(DESIGN, 'Edit/Paste', name, model)).toThrow(/already called/);
  expect(() => edits.withAggregate(DESIGN, name, STEPS, model)).toThrow(/already called/);
});

test('a partition may not take the name of another', () => {
  expect(() => edits.withPartition(DESIGN, 'one', [])).toThrow(/already called/);
  expect(() => edits.withPartitionName(DESIGN, 'two', 'one')).toThrow(/already called/);
});

test('a free name is given, and each may keep its own', () => {
  expect(parseDesign(edits.withEventName(DESIGN, 'Edit/Paste', 'paste', model), model).design.names).toEqual({
    'Edit/Copy': 'copy',
    'Edit/Paste': 'paste',
  });
  expect(edits.withEventName(DESIGN, 'Edit/Copy', 'copy', model)).toBe(DESIGN);
  expect(edits.withPartitionName(DESIGN, 'one', 'one')).toBe(DESIGN);
});
