import { exclusionTest } from '../../src-main/model/exclusions.ts';
import { WorkerLostError } from '../../src-main/model/worker-lost-error.ts';
import { SimulatedGui } from './simulated-gui.ts';

const SLOW_MS = 20_000;
const SANDBOX = { reason: 'sandbox', explanation: 'The sandbox has no network.' };

/** What each button does when it is clicked. `Deep` throws after two clicks on `Count`, and `Stale` only in a reused process. */
export const FAULTS = ['Throw', 'Deep', 'Crash', 'Hang', 'Slow', 'Network', 'Stale', 'Poison'];

function guiWith(faults, { startsHanging, clock, current }) {
  const fails = {
    Deep: ({ count }) => count >= 2,
    Hang: () => clock.now() >= startsHanging,
    Slow: () => current.hangMs < SLOW_MS,
    Stale: () => !current.cold,
  };
  const faulty = FAULTS.map((id) => ({
    id,
    fatal: ['Crash', 'Hang', 'Slow', 'Poison'].includes(id),
    ms: id === 'Slow' && faults.includes(id) ? SLOW_MS : 200,
    act(state) {
      if (faults.includes(id) && (fails[id]?.(state) ?? true)) throw new Error(id);
    },
  }));
  const count = { id: 'Count', ms: 200, act: (state) => void state.count++ };
  return new SimulatedGui(() => ({ count: 0 }), [count, ...faulty, { id: 'Quit', quits: true }]);
}

/**
 * Opens workers, on a virtual clock, for a program with these faults. `heard` gets every test that they finish.
 * Its build is told by its faults, unless one is given. `alter` changes each finding, as an edit of the source would.
 */
export function faultyProgram(
  clock,
  faults,
  { build = faults.join(), startsHanging = 0, heard = [], alter = (finding) => finding } = {},
) {
  return ({ oracles, exclude = [] }, capacity) => {
    const current = {};
    const gui = guiWith(faults, { startsHanging, clock, current });
    const isExcluded = exclusionTest(exclude);

    function perform(test) {
      const hangMs = test.hangMs ?? oracles.hangMs;
      Object.assign(current, { hangMs, cold: test.cold });
      const steps = test.steps.map((step) => (isExcluded(step.event) ? { event: 'nothing' } : step));
      const result = {
        ...gui.run(steps.slice(0, Math.max(1, (test.timeLimitMs ?? Infinity) / 200))),
        warm: !test.cold,
      };
      const findings = result.findings.map(alter).map((finding) => {
        const id = result.performed[finding.after].event;
        const isIgnored = oracles.ignore.some((pattern) => finding.message.includes(pattern));
        const suppression = isIgnored
          ? { reason: 'ignored', explanation: '' }
          : id === 'Network'
            ? SANDBOX
            : undefined;
        if (id !== 'Hang' && id !== 'Slow') return { ...finding, suppression };
        result.ms += hangMs - result.performed.at(-1).ms;
        result.performed.at(-1).ms = hangMs;
        return { ...finding, suppression, kind: 'hang', origin: 'frozen' };
      });
      const { true: suppressed = [], false: counted = [] } = Object.groupBy(
        findings,
        (each) => !!each.suppression,
      );
      return { ...result, findings: counted, suppressed };
    }

    return {
      capacity,
      async run(test, signal) {
        const result = perform(test);
        await clock.sleep(result.ms, signal);
        const last = result.performed.at(-1);
        if (last?.event === 'Poison' && result.ended === 'failed') {
          throw Object.assign(new WorkerLostError('A worker stopped.', ''), { step: last.planned });
        }
        heard.push({ test, result });
        return result;
      },
      describe: async () => ({ toolkit: 'atspi', build, codeLocations: [] }),
      watch: () => () => undefined,
      close: async () => undefined,
    };
  };
}
