import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO_HANDLERS } from '../../../src-main/model/handler.ts';
import { defaultPartitions } from '../../../src-main/strategies/partitions/default-partitions.ts';
import { suggestPartitions } from '../../../src-main/strategies/partitions/suggest-partitions.ts';
import { editor, EDIT_EVENTS, EDITOR_HANDLERS } from '../../support/simulated-programs.ts';
import { simulate } from '../../support/simulated-run.ts';

const model = simulate('monkey', editor(), {}, { tests: 10 }).model.snapshot();

it('groups events by what they change and by context, then by place', () => {
  const suggested = suggestPartitions(model, EDITOR_HANDLERS);
  expect(suggested.map(({ name, events }) => [name, events.toSorted()])).toEqual([
    ['edit', [...EDIT_EVENTS, 'Help/About'].sort()],
    ['find', ['Find/Cancel', 'Find/OK', 'Find/Text/type']],
  ]);
  expect(suggested[1].reason).toBe('They are all in Find.');
});

it('mixes the partitions in one more, and leaves out what is excluded', () => {
  const partitions = defaultPartitions(model, EDITOR_HANDLERS, (id) => id === 'Find/OK');
  const across = partitions.at(-1).events.map(({ name }) => name);
  expect(across).toEqual(expect.arrayContaining(['Text/type', 'Find/Cancel']));
  expect(JSON.stringify(partitions)).not.toContain('Find/OK');
});

it('puts every event in exactly one partition of at most twelve, under a name of its own', () => {
  const links = fc.array(fc.array(fc.nat(59), { maxLength: 3 }), {
    minLength: 1,
    maxLength: 60,
    size: 'max',
  });
  const idOf = (index) => `Menu ${index % 4}/${index}`;
  fc.assert(
    fc.property(links, (changes) => {
      const events = changes.map((ids, index) => ({
        ...model.events[0],
        id: idOf(index),
        enables: [],
        changes: ids.map(idOf),
      }));
      const suggested = suggestPartitions({ events }, NO_HANDLERS);
      expect(suggested.flatMap((partition) => partition.events).sort()).toEqual(
        events.map(({ id }) => id).sort(),
      );
      expect(Math.max(...suggested.map((partition) => partition.events.length))).toBeLessThanOrEqual(12);
      expect(new Set(suggested.map(({ name }) => name)).size).toBe(suggested.length);
    }),
    { seed: 1 },
  );
});
