import { expect, test } from 'vitest';
import { parseDesign } from '../../../src-main/design/parse-design.ts';
import type { LearnedRule } from '../../../src-main/model/rule.ts';
import { openSuggestions } from '../../../src-renderer/design/suggestions.ts';
import { editorModel } from '../design/editor-model.ts';

test('a learned rule is offered until it has been accepted', () => {
  const learned: LearnedRule[] = [
    {
      rule: { kind: 'requires', event: 'Edit/Paste', anyOf: ['Edit/Copy'] },
      evidence: 'Seen.',
      confirmed: true,
    },
  ];
  const offered = (text: string) => openSuggestions(parseDesign(text, editorModel).design, learned, []);
  expect(offered('')).toMatchObject([
    { title: 'Edit/Paste needs Edit/Copy earlier in the test', reason: 'Seen.' },
  ]);
  expect(offered(offered('')[0]!.accept(''))).toEqual([]);
});
