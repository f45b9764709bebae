import { describe, expect, it } from 'vitest';
import { partitionOf } from '../../../src-main/strategies/partitions/default-partitions.ts';
import { editor, lock } from '../../support/simulated-programs.ts';
import { simulate } from '../../support/simulated-run.ts';

const distinct = (sequences) => new Set(sequences.map(String));
const design = {
  partitions: [{ ...partitionOf('p', ['Text/type', 'Edit/Select all', 'Help/About']), strength: 2 }],
};

describe('the exhaustive controls', () => {
  it('run each edge of the interaction graph once', () => {
    const { sequences } = simulate('pairs', editor());
    expect(distinct(sequences).size).toBe(sequences.length);
    expect(sequences).toContainEqual(['Find/Text/type', 'Find/OK']);
    expect(sequences).toContainEqual(['Find/OK', 'Edit/Undo']);
    expect(sequences).not.toContainEqual(['Find/Text/type', 'Edit/Undo']);
    expect(sequences.filter(([first]) => first === 'File/Quit')).toEqual([]);
    expect(sequences.flat()).not.toContain('Search/Find');
  });

  it.each([
    ['paths', 2],
    ['longer-paths', 3],
  ])('%s runs every sequence of %i', (name, length) => {
    const { sequences, strategy } = simulate(name, editor(), { design });
    expect(sequences.map((events) => events.length)).toEqual(Array(3 ** length).fill(length));
    expect(distinct(sequences).size).toBe(3 ** length);
    expect(strategy.status().tests).toEqual({ planned: 3 ** length, left: 0 });
  });

  it('make paths only as they are needed, and spread them over the first events', () => {
    const gui = lock(200, [999], false);
    const { model } = simulate('pairs', gui, {}, { tests: 0 });
    const partition = {
      ...partitionOf(
        'p',
        model.events.map(({ id }) => id),
      ),
      strength: 5,
    };
    const { sequences } = simulate(
      'longer-paths',
      gui,
      { model, design: { partitions: [partition] } },
      { tests: 50 },
    );
    expect(new Set(sequences.map(([first]) => first)).size).toBe(50);
  });

  it('resume without repeating a test', () => {
    const first = simulate('longer-paths', editor(), { design }, { tests: 10 });
    const memory = JSON.parse(JSON.stringify(first.strategy.save()));
    const rest = simulate('longer-paths', editor(), { design, model: first.model, memory, resume: true });
    expect(rest.sequences).toHaveLength(17);
    expect(distinct([...first.sequences, ...rest.sequences]).size).toBe(27);
  });
});
