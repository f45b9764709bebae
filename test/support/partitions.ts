import { plainEvent } from '../../src-main/plan/rule-automaton.ts';

/** A partition of the events `e0`, `e1` and so on. */
export function numberedPartition({ strength, length, symbols }, focus = []) {
  const events = Array.from({ length: symbols }, (_, index) => plainEvent(`e${index}`));
  return { name: 'numbered', events, strength, length, focus };
}

/** One rule of each kind, over eight numbered events from `first` on. */
export function ruleOfEachKind(first = 0) {
  const e = (index) => `e${first + index}`;
  return [
    { kind: 'requires', event: e(2), anyOf: [e(0), e(1)] },
    { kind: 'not-directly-after', event: e(3), anyOf: [e(1)] },
    { kind: 'not-after', event: e(0), anyOf: [e(4)], until: [e(5)] },
    { kind: 'at-most', event: e(6), times: 1 },
    { kind: 'only', event: e(7), position: 'last' },
  ];
}
