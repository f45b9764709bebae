import { expect, it } from 'vitest';
import { parseKnownBugs, withKnownBug } from '../../../src-main/design/known-bugs.ts';
import { parseDesign } from '../../../src-main/design/parse-design.ts';

const read = (text) => parseDesign(text).design.oracles.properties;

it('names the events of built-in properties, and switches them off', () => {
  expect(read('properties: { undo: Edit/Back, leak: Off, redo: yes }')).toEqual({
    undo: ['Edit/Back'],
    leak: false,
  });
  expect(Object.values(read('properties: false'))).toEqual(Array(6).fill(false));
});

it.each(['properties: { undoo: false }', 'properties: { save-and-open: Save }'])('refuses %s', (text) => {
  expect(parseDesign(text).diagnostics).toMatchObject([{ severity: 'error' }]);
});

it('keeps the try of a property among the steps of a known bug', () => {
  const check = { property: 'finds', choices: [2, 0], ways: { 'Find/Next': [{ event: 'Search' }] } };
  const entry = {
    message: 'm',
    reason: 'r',
    signature: 's',
    steps: [{ event: 'finds/check', reach: [], check }],
  };
  expect(parseKnownBugs(withKnownBug('', entry)).entries).toMatchObject([entry]);
});
