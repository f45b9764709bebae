import { type BuiltIn, need } from './attempt.ts';

/** More than the threads of the usual pools, which grow to their size and stop. */
const ROUNDS = 12;
/** Work that a window began may outlast it for a while. */
const LINGER_MS = { usual: 3000, strict: 6000 };

/** Opening and closing a window many times does not keep adding running threads or timers. */
export const leak: BuiltIn = {
  names: ['leak'],
  on: 'added-step',
  share: 0.01,
  suits: ({ id }, { recognise, shows }) => shows !== undefined && recognise('leak', id),

  async check(attempt) {
    const { test } = attempt;
    need(test.unfinished(), 'The toolkit does not tell of threads and timers.');
    const running = () => new Set(test.unfinished());
    const left: Set<string>[] = [];
    const hasEnded = () => left.some((ids) => ids.isDisjointFrom(running()));
    let [window, after] = ['', 0];
    while (left.length < ROUNDS && !hasEnded()) {
      const before = running();
      window = await attempt.opening(() => attempt.doStep());
      await attempt.close(window, { id: `${window}/close` });
      attempt.needUnviolated('leak', window);
      left.push(running().difference(before));
      // Two rounds are enough for a person to see it.
      if (left.length === 2) after = test.lastStep();
    }
    if (await test.waitFor(hasEnded, test.strict ? LINGER_MS.strict : LINGER_MS.usual)) {
      attempt.held.add('leak');
      return;
    }
    attempt.violation = {
      property: 'leak',
      subject: window,
      message: `Each showing of ${window} leaves another thread or timer running`,
      expected: 'No more than after its first showing',
      actual: `At least ${ROUNDS} after ${ROUNDS} showings`,
      after,
    };
  },
};
