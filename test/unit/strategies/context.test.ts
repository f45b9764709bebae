import { describe, expect, it } from 'vitest';
import { Random } from '../../../src-main/model/random.ts';
import { contextAutomaton } from '../../../src-main/strategies/context-automaton.ts';
import { contextCases } from '../../../src-main/strategies/sources/context-cases.ts';
import { editor, EDITOR_HANDLERS as handlers } from '../../support/simulated-programs.ts';
import { simulate } from '../../support/simulated-run.ts';

const explored = () => simulate('walk', editor(), {}, { tests: 0 }).model;

describe('the context automaton', () => {
  const labels = (variant) =>
    contextAutomaton(explored().snapshot(), handlers, variant).transitions.map(({ event }) => event);

  it('drops a shared handler’s second widget, except as a black box', () => {
    expect(labels('black-box')).toContain('Toolbar/Paste');
    expect(labels('shared')).not.toContain('Toolbar/Paste');
  });

  it('leads from each context event to the event, and back by ε', () => {
    const { transitions, initial } = contextAutomaton(explored().snapshot(), handlers);
    expect(transitions.filter(({ from, to }) => (from + to).includes('Help/About'))).toEqual([
      { from: initial, to: 'after Help/About', event: 'Help/About' },
      { from: 'after Help/About', to: initial },
      { from: initial, to: 'before Help/About', event: 'Text/type' },
      { from: initial, to: 'before Help/About', event: 'Edit/Select all' },
      { from: 'before Help/About', to: 'after Help/About', event: 'Help/About' },
    ]);
  });
});

describe('the walk', () => {
  it('stays in a modal window until it closes it, and ends in the main one', () => {
    const { sequences } = simulate('walk', editor(), { handlers, walkSize: 5 }, { tests: 200 });
    const letter = (id) =>
      ({ 'Search/Find': '(', 'Find/Text/type': 't', 'Find/OK': ')', 'Find/Cancel': ')' })[id] ?? 'm';
    const words = sequences.map((events) => events.map(letter).join(''));
    expect(words.filter((word) => word.length < 5 || !/^(m|\(t*\))+$/.test(word))).toEqual([]);
    expect(words.some((word) => word.includes('(t)'))).toBe(true);
  });

  it('puts context before an event more often than the variant without it', () => {
    const share = (name) => {
      const { sequences } = simulate(name, editor(), { handlers }, { tests: 400 });
      const before = sequences.flatMap((events) => events.filter((_, at) => events[at + 1] === 'Help/About'));
      return before.filter((id) => id === 'Text/type' || id === 'Edit/Select all').length / before.length;
    };
    expect(share('walk')).toBeGreaterThan(2 * share('walk-shared'));
  });

  it('operates a dropped widget once', () => {
    const { log } = simulate(
      'walk-shared',
      editor(),
      {
        handlers: { ...handlers, handlers: [{ events: ['Edit/Select all', 'Help/About'], context: [] }] },
        model: explored(),
      },
      { tests: 50 },
    );
    expect(
      log.flatMap(({ result }) => result.performed).filter(({ event }) => event === 'Help/About'),
    ).toHaveLength(1);
  });
});

describe('context cases', () => {
  it('hold every order of up to three context events, the short ones first', () => {
    const cases = [...contextCases(new Map([['e', ['a', 'b', 'c']]]), new Random(1))].map((ids) =>
      ids.join(''),
    );
    expect(cases.slice(0, 4).sort()).toEqual(['ae', 'be', 'ce', 'e']);
    for (const x of 'abc') {
      for (const y of 'abc')
        for (const z of 'abc') expect(cases.join()).toMatch(new RegExp(`${x}${y}${z}\\w?e`));
    }
  });

  it('find a failure that needs two context events in order', () => {
    const act = (document) => {
      if (document.selected) throw new Error('selected');
    };
    const run = simulate('context', editor({ 'Help/About': { act } }), { handlers }, { tests: 14 });
    expect(run.log.find(({ result }) => result.findings.length > 0)?.origin).toBe('context');
  });
});
