/**
 * A program as a function. `behave(done, test)` is asked after each step, with the steps done so far, and
 * may answer with `{ finding }`, `{ state }`, `{ ms }`, `{ leftWork }`, or `{ infeasible }` to have the last of them skipped.
 */
export function scriptedExecutor(behave, capacity = 1) {
  const tests = [];
  async function run(test, signal) {
    signal?.throwIfAborted();
    tests.push(test);
    const start = behave([], test) ?? {};
    const result = {
      outcomes: [],
      performed: [],
      findings: start.finding ? [{ ...start.finding, after: -1 }] : [],
      suppressed: [],
      startState: start.state,
      startFrame: test.film ? btoa('start') : undefined,
      warm: !test.cold,
      ms: 0,
    };
    for (const [planned, { event, value }] of test.steps.entries()) {
      if (result.findings.length > 0) break;
      const step = {
        event,
        value,
        label: event,
        gesture: 'click',
        planned,
        reaching: false,
        effects: { enabled: [], changed: [] },
      };
      const {
        finding,
        state,
        infeasible,
        leftWork,
        ms = 0,
      } = behave([...result.performed, step], test) ?? {};
      result.outcomes.push(infeasible ?? 'done');
      if (infeasible && test.strict) break;
      if (!infeasible)
        result.performed.push({ ...step, state, leftWork, ms, frame: test.film ? btoa(event) : undefined });
      result.ms += ms;
      if (finding) result.findings.push({ ...finding, after: result.performed.length - 1 });
    }
    return { ...result, ended: result.findings.length > 0 ? 'failed' : 'completed' };
  }
  return { capacity, tests, run };
}

/** One step a letter. */
export const stepsFrom = (letters) => [...letters].map((event) => ({ event }));
export const lettersOf = (steps) => steps.map(({ event }) => event).join('');
