export const STRATEGY_DESCRIPTIONS = {
  adaptive: 'Tries everything once, then spends the time on whatever reaches new code and new screens.',
  arrays: 'Covers every combination of events in each partition, in as few tests as it can.',
  context: 'Tries each event after every mix and order of the events that its code depends on.',
  pairs: 'Tries every two events that can follow each other, one pair a test.',
  paths: 'Tries every sequence in a partition that is as long as its strength.',
  'longer-paths': 'Tries every sequence in a partition that is one event longer than its strength.',
  walk: 'Short random tests that skip duplicate widgets and favour events that depend on each other.',
  'walk-shared': 'Short random tests that skip widgets which do the same as another.',
  'walk-black-box': 'Short random tests that use no knowledge of the source.',
  monkey: 'Operates widgets at random. A baseline to compare the others with.',
} as const;

export type StrategyName = keyof typeof STRATEGY_DESCRIPTIONS;

export const STRATEGY_NAMES = Object.keys(STRATEGY_DESCRIPTIONS) as StrategyName[];

export const DEFAULT_STRATEGY: StrategyName = 'adaptive';
