import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { forbids, inferRules } from '../../../src-main/strategies/rules/infer-rules.ts';
import { isConfirmed, RuleLearner } from '../../../src-main/strategies/rules/rule-learner.ts';
import { suggestRules } from '../../../src-main/strategies/suggest-rules.ts';
import { editor } from '../../support/simulated-programs.ts';
import { simulate } from '../../support/simulated-run.ts';

const histories = (length) =>
  length === 0
    ? [[]]
    : [[], ...histories(length - 1).flatMap((rest) => [...'abce'].map((id) => [id, ...rest]))];

describe('inferring rules', () => {
  it.each([
    { kind: 'requires', event: 'e', anyOf: ['a', 'b'] },
    { kind: 'not-directly-after', event: 'e', anyOf: ['a', 'b'] },
    { kind: 'not-after', event: 'e', anyOf: ['a'], until: ['b'] },
    { kind: 'not-after', event: 'e', anyOf: ['a', 'c'], until: [] },
    { kind: 'at-most', event: 'e', times: 2 },
    { kind: 'only', event: 'e', position: 'first' },
  ])('recovers $kind from its samples', (rule) => {
    const possible = histories(4).filter((h) =>
      h.every((id, at) => id !== 'e' || !forbids(rule, h.slice(0, at))),
    );
    const { good, bad } = Object.groupBy(possible, (history) => (forbids(rule, history) ? 'bad' : 'good'));
    expect(inferRules('e', { good, bad })).toEqual([rule]);
  });

  it('never forbids what was seen to work', () => {
    const ids = fc.constantFrom('a', 'b', 'c', 'e');
    const samples = fc.array(fc.array(ids, { maxLength: 5 }), { maxLength: 12 });
    const causes = fc.record({ enablers: fc.uniqueArray(ids), disablers: fc.uniqueArray(ids) });
    fc.assert(
      fc.property(samples, samples, causes, (good, bad, seen) => {
        // What came before a good sample worked too.
        const all = good.flatMap((h) => [h, ...h.flatMap((id, at) => (id === 'e' ? [h.slice(0, at)] : []))]);
        for (const rule of inferRules('e', { good: all, bad }, seen)) {
          expect(all.filter((history) => forbids(rule, history))).toEqual([]);
        }
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe('the learner', () => {
  it('draws a rule from one history that is refused again and again', () => {
    const learner = new RuleLearner();
    for (const history of [['a'], [], []])
      learner.learn([{ event: 'e', history, good: history.length > 0, tried: true }]);
    expect(learner.about()).toMatchObject([{ rule: { kind: 'requires', anyOf: ['a'] } }]);
  });
  it('confirms a rule by trials, and drops it at one counter-example', () => {
    const learner = new RuleLearner();
    const see = (history, good) => learner.learn([{ event: 'e', history: [...history], good, tried: true }]);
    see('a', true);
    see('b', false);
    see('c', false);
    expect(learner.about()).toMatchObject([{ rule: { kind: 'requires', anyOf: ['a'] }, trials: 0 }]);
    for (const history of ['bb', 'bc', 'cb', 'cc', 'bbb', 'ccc']) see(history, false);
    expect(learner.about().map(isConfirmed)).toEqual([true]);
    see('d', true);
    expect(learner.about()).toMatchObject([{ rule: { kind: 'requires', anyOf: ['a', 'd'] }, trials: 0 }]);
  });
});

describe('rules from recordings', () => {
  const model = simulate('monkey', editor(), {}, { tests: 10 }).model.snapshot();
  const suggest = (...recordings) =>
    suggestRules(
      recordings.map((ids) => ids.map((event) => ({ event }))),
      model,
    );

  it('are those that no recording breaks', () => {
    expect(suggest(['Text/type', 'Edit/Select all', 'Edit/Copy', 'Edit/Paste', 'File/Quit'])).toEqual([
      expect.objectContaining({ rule: { kind: 'requires', event: 'Edit/Copy', anyOf: ['Edit/Select all'] } }),
      {
        rule: { kind: 'requires', event: 'Edit/Paste', anyOf: ['Edit/Copy'] },
        evidence: 'Recorded once, never without an earlier Edit/Copy.',
        confirmed: false,
      },
      expect.objectContaining({ rule: { kind: 'only', event: 'File/Quit', position: 'last' } }),
    ]);
    expect(suggest(['Edit/Copy', 'Edit/Paste'], ['Edit/Paste'])).toEqual([]);
  });

  it('take a position for a habit only after several recordings', () => {
    const recording = ['Help/About', 'Text/type', 'Text/type'];
    expect(suggest(recording)).toEqual([]);
    expect(suggest(recording, recording, recording).map(({ rule }) => rule)).toEqual([
      { kind: 'only', event: 'Help/About', position: 'first' },
    ]);
  });
});
