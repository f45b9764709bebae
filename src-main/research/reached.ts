import { timeOf, type TrialTest } from './trial.ts';

/** For each fault whose line a test reaches, about how many of its planned steps that takes. */
export type Reached = Map<string, number>;

/** Turns the times at which a test that has just ended reached faults into places among its steps. */
export function placesIn(test: TrialTest, times = new Map<string, number>()): Reached {
  const began = Date.now() - test.atMs;
  const { performed } = test.result;
  const ends = performed.map((_, index) => began + timeOf(test, index));
  const placeOf = (time: number) =>
    (performed[ends.findIndex((end) => end >= time)] ?? performed.at(-1))?.planned;
  return new Map([...times].map(([fault, time]) => [fault, (placeOf(time) ?? -1) + 1]));
}
